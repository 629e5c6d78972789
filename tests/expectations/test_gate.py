from datetime import date

import great_expectations.expectations as gxe

from moodlake_expectations.gate import Check, Suite, gate_error, validate
from moodlake_expectations.suites import accounting_suite, contract_suite
from moodlake_lakehouse.markets.sources.prices import PRICES

DAY = date(2021, 3, 1)


def test_a_contract_catches_repeated_keys_gaps_and_values_out_of_range(frame):
    def failures(*rows):
        whole = [(*row, None, None, None, None) for row in rows]
        results = validate(contract_suite(PRICES, frame(PRICES.ddl, *whole)))
        return [result for result in results if not result.success]

    good = ("A", DAY, 1.0, "f")
    assert failures(good) == []
    failed = failures(good, good, ("B", DAY, -2.0, "f"), ("C", DAY, None, "f"))
    assert {result.rule: result.samples for result in failed} == {
        "ticker, date is unique": ['{"ticker":"A","date":"2021-03-01","count":2}'],
        "close is filled": ['{"ticker":"C","date":"2021-03-01"}'],
        "close is at least 0": ['{"ticker":"B","date":"2021-03-01","close":-2.0}'],
    }
    assert "ticker, date is unique; observed 2" in str(gate_error(failed))


def test_a_lost_row_fails_the_accounting(frame):
    (result,) = validate(accounting_suite(PRICES, frame("records int", (1,), (0,)), bronze_rows=2))
    assert (result.success, result.observed) == (False, "1")


def test_an_expectation_that_raises_is_not_a_pass(frame):
    check = Check("absent is filled", gxe.ExpectColumnValuesToNotBeNull(column="absent"))
    (result,) = validate(Suite(PRICES, frame("a int", (1,)), [check]))
    assert not result.success
    assert "an error" in result.observed
