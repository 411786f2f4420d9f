awards-title = Awards
awards-earned = { $done } of { $goal } earned
awards-hidden = The collection is hidden
awards-hidden-help = Your wins count towards it all the same.
awards-show = Show the Collection
awards-terms = Awards are for your own wins: one with help that sees every card, or with more than { SPELL($hints) } hints, doesn’t count. A win under house rules counts only for the Winning awards and Light Touch.
awards-group =
    { $group ->
       *[wins] Winning
        [variety] Variety
        [classics] The classics
        [skill] Skill and luck
        [daily] Daily challenges
    }
# On the win panel.
# $names - The awards that this win has earned.
awards-new =
    { COUNT($names) ->
        [one] New award: <b>{ $names }</b>
       *[other] New awards: <b>{ $names }</b>
    }
award-earned-on = Earned { $date }
award-not-yet = Not yet
award-progress = { $done } of { $goal }

# Each name should suit its medal's picture, on the Awards screen.
award-name =
    { $award ->
       *[first-win] First Win
        [full-deck] Full Deck
        [house-of-cards] House of Cards
        [hat-trick] Hat Trick
        [hot-streak] Hot Streak
        [second-wind] Second Wind
        [handful] A Handful
        [explorer] Explorer
        [globetrotter] Globetrotter
        [day-tripper] Day Tripper
        [full-house] Full House
        [family-tree] Family Tree
        [prospector] Prospector
        [locksmith] Locksmith
        [mountaineer] Mountaineer
        [pharaoh] Pharaoh
        [eight-legs] Eight Legs
        [open-sesame] Open Sesame
        [light-touch] Light Touch
        [flawless] Flawless
        [lightning] Lightning
        [short-cut] Short Cut
        [deep-water] Deep Water
        [long-odds] Long Odds
        [daybreak] Daybreak
        [seven-days] Seven Days
        [moonlighter] Moonlighter
        [triple-crown] Triple Crown
        [regular] The Regular
        [golden-month] Golden Month
    }

# $goal (Number) - How many it takes.
award-task =
    { $award ->
       *[first-win] Win a game.
        [full-deck] Win { $goal } times.
        [house-of-cards] Win { $goal } times.
        [hat-trick] Win { $goal } times in a row.
        [hot-streak] Win { $goal } times in a row.
        [second-wind] Win a deal that you had given up.
        [handful] Win { $goal } different games.
        [explorer] Win { $goal } different games.
        [globetrotter] Win { $goal } different games.
        [day-tripper] Finish a tour in the gallery.
        [full-house] Win { $goal } games of one family.
        [family-tree] Win a game in { $goal } families.
        [prospector] Win { $goal } deals of Klondike (Draw Three).
        [locksmith] Win { $goal } deals of FreeCell.
        [mountaineer] Win { $goal } deals of TriPeaks.
        [pharaoh] Win { $goal } deals of Pyramid.
        [eight-legs] Win Spider with all four suits.
        [open-sesame] Win Forty Thieves.
        [light-touch] Win with no hint and no undo.
        [flawless] Win { $goal } different games with no hint and no undo.
        [lightning] Win Klondike in under 3 minutes.
        [short-cut] Win FreeCell within 90 moves.
        [deep-water] Win a game of 3 or more decks.
        [long-odds] Win a game in which under a quarter of the deals can be won.
        [daybreak] Win a daily challenge.
        [seven-days] Keep a { $goal }-day streak.
        [moonlighter] Keep a { $goal }-day streak.
        [triple-crown] Win all { $goal } challenges of a day.
        [regular] Win { $goal } daily challenges.
        [golden-month] Earn a month’s gold badge.
    }
