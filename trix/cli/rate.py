"""``trix-cli rate``: the rating and the habits of seat 0 over some records."""

import argparse

from trix.cli.output import emit, emit_error
from trix.coach.advice import judge
from trix.coach.counting import CountedDeal, counted_deals, recent
from trix.coach.diagnosis import Mark, diagnose
from trix.coach.review import choices
from trix.record import RecordError, load, require_known


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record, finished or not")


def run(args: argparse.Namespace) -> int:
    records = []
    for file in args.files:
        try:
            record = load(file)
            require_known(record.match)
            records.append(record)
        except RecordError as error:
            emit_error(error, file=file)
    deals = counted_deals(records)
    diagnosis = diagnose(deals, {deal.key: _marks(deal) for deal in recent(deals)})
    value, margin, count, _ = diagnosis.rating or (None, None, 0, 0)
    habits = [{"idea": each.idea, "count": each.mistakes, "loss": each.loss} for each in diagnosis.habits]
    emit({"rating": value, "error": margin, "deals": count, "habits": habits})
    return int(len(records) < len(args.files))


def _marks(deal: CountedDeal) -> list[Mark]:
    made = choices([(deal.number, deal.unaided)])
    return [Mark.of(choice, judge(choice.view).verdict(choice.played, brief=True)) for choice in made]
