## Spaces that wait for the kings.

kings-first-rule = Only a king, alone or at the head of a run, may fill an empty pile. But while every king lies at the bottom of a pile, any card or run may.
kings-first-detail = kings fill spaces first
kings-first-trait = any card fills a space once the kings have theirs
refusal-kings-first = Only a king can fill a space, until every king is at the bottom of a pile.

## Building that stops at the base rank.

ends-at-base-rule = Nothing goes on a card of the base rank, and no run goes on past one.
ends-at-base-trait = nothing goes on the base rank
ends-nowhere-trait = building does not stop at a base rank
refusal-nothing-on-base = Nothing can go on a card of the base rank.
refusal-run-past-base = A run cannot go on past the base rank.
