// The first use of Intl is slow. Here that is done while the page's code is still being parsed.
new Intl.PluralRules('en-GB').select(1);
new Intl.NumberFormat('en-GB').format(1);
new Intl.ListFormat('en-GB').format([]);
