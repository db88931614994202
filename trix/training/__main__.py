"""``python -m trix.training [tricks|rows]``: train the networks by self-play."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from tqdm import trange

from trix.training.learner import DEALS_PER_ROUND, RECIPES, Learner

_ROUNDS_BETWEEN_SAVES, _ROUNDS_BETWEEN_MEASURES = 25, 200
_SHIPPED_ROUNDS = {"tricks": 5775, "rows": 4950}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m trix.training", description=__doc__)
    parser.add_argument("family", nargs="?", choices=RECIPES, help="only the trick contracts, or only Trix")
    parser.add_argument("--rounds", type=int, help=f"of {DEALS_PER_ROUND} deals each (default: as shipped)")
    parser.add_argument("--start", type=Path, metavar="FILE", help="a file of weights to go on from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument(
        "--out", type=Path, default=Path("build/training"), help="a run left in this folder is resumed"
    )
    args = parser.parse_args()
    if args.start and not args.family:
        parser.error("--start needs a family, since a file of weights holds only one")
    torch.set_num_threads(args.threads)
    # The momentum of an idle unit fades into numbers so small that the processor crawls through them.
    torch.set_flush_denormal(True)
    args.out.mkdir(parents=True, exist_ok=True)
    for family in [args.family] if args.family else RECIPES:
        total = _SHIPPED_ROUNDS[family] if args.rounds is None else args.rounds
        _train(Learner(family, args.seed), total, args.out / f"{family}.pt", args.start)


def _train(learner: Learner, total: int, checkpoint: Path, start: Path | None) -> None:
    if checkpoint.exists():
        state, done, seconds = torch.load(checkpoint, weights_only=True)
        learner.restore(state)
    else:
        if start:
            with np.load(start, allow_pickle=False) as weights:
                learner.start_from(weights)
        else:
            shares = ", ".join(f"{share:.1%}" for share in learner.teach_partners())
            print(f"The sparring partners agree with the regulars that they copy on {shares} of moves")
        done, seconds = 0, time.process_time()
        _save(learner, checkpoint, done, seconds)
    began = time.process_time() - seconds
    rounds = trange(done, total, initial=done, total=total, unit="round")
    for number in rounds:
        rounds.set_postfix(learner.train_round(number, total), refresh=False)
        done, seconds = number + 1, time.process_time() - began
        if done % _ROUNDS_BETWEEN_SAVES == 0 or done == total:
            _save(learner, checkpoint, done, seconds)
        if done % _ROUNDS_BETWEEN_MEASURES == 0 or done == total:
            with checkpoint.with_suffix(".csv").open("a", encoding="utf-8") as curve:
                print(f"{done * DEALS_PER_ROUND},{learner.strength():.1f}", file=curve)
    written = checkpoint.with_suffix(".npz")
    print(f"{written}: {done * DEALS_PER_ROUND:,} deals in {seconds / 60:.1f} minutes of processor time")


def _save(learner: Learner, checkpoint: Path, done: int, seconds: float) -> None:
    """Each file is replaced whole, so that stopping at any moment leaves a run that can be resumed."""
    partial = checkpoint.with_suffix(".partial")
    with partial.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **learner.weights())
    partial.replace(checkpoint.with_suffix(".npz"))
    torch.save([learner.state(), done, seconds], partial)
    partial.replace(checkpoint)


if __name__ == "__main__":
    main()
