"""`python tiny_layout_model.py FOLDER` saves a small PP-DocLayoutV3 with random weights."""

import sys

import torch
from transformers import (
    HGNetV2Config,
    PPDocLayoutV3Config,
    PPDocLayoutV3ForObjectDetection,
    PPDocLayoutV3ImageProcessor,
)

WIDTH = 32


def main(folder):
    torch.manual_seed(0)
    backbone = HGNetV2Config(
        stem_channels=[3, 8, WIDTH],
        stage_in_channels=[WIDTH] * 4,
        stage_mid_channels=[8] * 4,
        stage_out_channels=[WIDTH] * 4,
        hidden_sizes=[WIDTH] * 4,
        stage_num_blocks=[1] * 4,
        stage_numb_of_layers=[1] * 4,
        out_features=["stage1", "stage2", "stage3", "stage4"],
    )
    config = PPDocLayoutV3Config(
        backbone_config=backbone,
        id2label=dict(enumerate(["text", "paragraph_title", "table"])),
        encoder_in_channels=[WIDTH] * 3,
        decoder_in_channels=[WIDTH] * 3,
        mask_feature_channels=[WIDTH] * 2,
        encoder_hidden_dim=WIDTH,
        d_model=WIDTH,
        x4_feat_dim=WIDTH,
        encoder_ffn_dim=WIDTH,
        decoder_ffn_dim=WIDTH,
        decoder_layers=1,
        num_queries=6,
        mask_enhanced=False,
    )
    PPDocLayoutV3ForObjectDetection(config).save_pretrained(folder)
    PPDocLayoutV3ImageProcessor(size={"height": 128, "width": 128}).save_pretrained(folder)


if __name__ == "__main__":
    main(sys.argv[1])
