"""Great Expectations suites, the row rules, and the gate that runs them."""
