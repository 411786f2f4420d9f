summary-spaces-rank = { FORM($rank, form: "plural") } fill spaces
