import numpy as np
import onnxruntime

from gleanery.parse.pymupdf_model import IMAGE_NETWORK, layout_model
from layout_pages import PROSE, ROWS, typeset, typst_table


def test_the_lean_image_network_gives_what_the_stock_one_gives():
    lean = layout_model().feature_extractor
    from pymupdf.layout.onnx.ImageFeatureExtractorV1 import ImageFeatureExtractorV1

    stock = ImageFeatureExtractorV1(onnxruntime.InferenceSession(IMAGE_NETWORK))
    pixmap = typeset(f"= Stock\n{PROSE}\n#{typst_table(ROWS)}")[0].get_pixmap()
    picture = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.h, pixmap.w, 3)
    lean.predict(picture)
    stock.predict(picture)
    assert np.abs(lean.get_class_logits() - stock.get_class_logits()).max() < 1e-2
    assert np.abs(lean.get_feature_map() - stock.get_feature_map()).max() < 1e-2
