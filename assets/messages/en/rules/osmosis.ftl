osmosis-first = Each foundation collects one suit. The first takes the cards of its suit in any order.
osmosis-others = The others are started one after another, each with a card of the base rank. A card may join one of them only if a card of its rank already lies in the foundation before it.

osmosis-gist = collect each suit in the wake of the one before
# Follows "foundations", in foundations-trait.
osmosis-kind = that each follow the one before

## Why a move was refused.

refusal-osmosis-order = The foundations must be started in order.
refusal-osmosis-rank = That rank must be in the foundation before this one first.
