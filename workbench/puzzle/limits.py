"""The largest puzzle that workbench takes."""

LINES = 16
VALUES = 35  # of a column with `uses`: each needs a digit or a letter for its code
COLUMNS = 32
QUESTIONS = 32
REMARKS = 2_000
FILE_BYTES = 2**20
REMARK_CHARACTERS = 1_000
NESTING = 32
TERMS = 5_000  # in one `means`
MAGNITUDE = 10**15  # of any number in a `means`, counted in its smallest decimal place
DIVIDEND = 2**61  # the left of a `%`, counted in the smallest decimal place of either side
CASES = 4_000_000  # of arithmetic that has to be spelt out, pair by pair
