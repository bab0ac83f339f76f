"""When each row happened. A sheet writes its dates one way, so one row explains another."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from hgd.hours.tables import Row
from hgd_schemas.times import DateOrder, date_of, orders_that_fit, parse_clock, parse_moment

_SERIAL = re.compile(r"\d{5}([.,]\d+)?")  # days, and a part of one, since the spreadsheets' day 0
_DAY_0 = datetime(1899, 12, 30)
_PART_OF_A_DAY = re.compile(r"0|0?[.,]\d+")
_ORDERS = {"dmy": "day, month, year", "mdy": "month, day, year", "ymd": "year, month, day"}


class SheetTimes:
    def __init__(self, rows: Sequence[Row], order: DateOrder | None) -> None:
        typed = list(
            dict.fromkeys(row.cells.get(key, "") for row in rows for key in ("date", "time"))
        )
        self.remarks: list[str] = []
        self.order_guess = ""
        self._order = order or self._only_order(typed)
        # 0.25 is 00:25 as people type it, and 06:00 among serial numbers.
        serials = [
            each for each in typed if re.fullmatch(rf"{_SERIAL.pattern}|0?[.,]\d{{3,}}", each)
        ]
        self._has_serials = bool(serials)
        if serials:
            read = " ".join(str(part) for part in self._parts(serials[0]) if part is not None)
            self.remarks.append(f"`{serials[0]}` is read as a spreadsheet's number for {read}.")

    def of(self, row: Row, order: DateOrder | None = None) -> tuple[date | None, time | None]:
        """As much as the row says, in either column."""
        day, clock = row.cells.get("date", ""), row.cells.get("time", "")
        if day and re.fullmatch(r"\d\d?", clock):
            clock += ":00"
        on, at = self._parts(clock, order)
        if on and at is not None:
            return on, at
        dated, timed = self._parts(day, order)
        return dated or on, timed if at is None else at

    def _parts(self, typed: str, order: DateOrder | None = None) -> tuple[date | None, time | None]:
        if not typed:
            return None, None
        if serial := _SERIAL.fullmatch(typed):
            moment = _from_serial(typed)
            return moment.date(), moment.time() if serial[1] else None
        if self._has_serials and _PART_OF_A_DAY.fullmatch(typed):
            return None, _from_serial(typed).time()
        if (clock := parse_clock(typed)) is not None:
            return None, clock
        read = parse_moment(typed, order or self._order)
        return date_of(read), read.timetz() if isinstance(read, datetime) else None

    def _only_order(self, typed: list[str]) -> DateOrder | None:
        """The order that fits every date, if there is just one."""
        fits = {each: orders for each in typed if (orders := orders_that_fit(each))}
        common = set.intersection(*fits.values()) if fits else set()
        if fits and not common:
            self.remarks.append("The dates are in no one order, so each is read on its own.")
        if len(common) != 1:
            return None
        order, telling = common.pop(), min(fits, key=lambda each: len(fits[each]))
        self.order_guess = f"Dates are read as {_ORDERS[order]}, going by `{telling}`."
        return order


def _from_serial(typed: str) -> datetime:
    whole, _, decimals = typed.replace(",", ".").partition(".")
    step = 1 if len(decimals) > 4 else 60  # four decimals cannot tell seconds apart
    seconds = round(float(f"0.{decimals}") * 86_400 / step) * step
    return _DAY_0 + timedelta(days=int(whole or 0), seconds=seconds)
