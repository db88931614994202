"""``trix-cli rate``: the rating of seat 0 over some records."""

import argparse

from trix.cli.output import emit, emit_error
from trix.coach.rating.marking import marked
from trix.coach.rating.notes import Counted, Note, key_of
from trix.coach.rating.scale import Rating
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
    counted = Counted.of(map(Note.of, records))
    deals = {key_of(deal): deal for record in records for deal in record.match.deals}
    marks = [marked(deals[key]) for _, keys in counted.rated for key in keys]
    value, margin, count = Rating.of(marks) if marks else (None, None, 0)
    emit({"rating": value, "error": margin, "deals": count})
    return int(len(records) < len(args.files))
