import pytest

from press import GENERATORS, SCANNED
from press.proof import proof_of

SEEDS = range(10)


@pytest.mark.parametrize("generator", GENERATORS)
def test_no_layout_or_locale_changes_an_accepted_value(generator, tmp_path):
    proofs = {seed: proof_of(generator, seed, tmp_path) for seed in SEEDS}
    assert {seed: proof.wrong for seed, proof in proofs.items() if proof.wrong} == {}
    right = sum(proof.right for proof in proofs.values())
    assert right >= 0.9 * sum(proof.printed for proof in proofs.values())


@pytest.mark.parametrize("generator", SCANNED)
def test_a_scan_gives_the_same_values(generator, tmp_path):
    proofs = [proof_of(generator, seed, tmp_path) for seed in range(2)]
    assert [(proof.wrong, proof.missing) for proof in proofs] == [([], [])] * 2
