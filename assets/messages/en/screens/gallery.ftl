gallery-title = Game Gallery
gallery-surprise = Surprise Me
gallery-surprise-help = Play any of the games shown
# Names the list of tiles for screen readers.
gallery-games = Games
gallery-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## Search.

gallery-search = Search games
gallery-search-placeholder =
    { $count ->
        [one] Search { $count } game
       *[other] Search { $count } games
    }
# Never shown. Words that players type beside any game's name, as in "Pyramid Solitaire", and that a
# search therefore passes over. Give as many as the language needs, with spaces between.
gallery-search-general-words = solitaire patience games game cards card family classic standard regular normal original windows microsoft play rules the
gallery-no-match = No game here matches “{ $query }”.
gallery-no-fit = No game here fits the filters.
gallery-show-all = Show All Games

## The shelves, down the side.

gallery-shelves = Shelves
gallery-well-known = Well known
gallery-favourites = Favourites
gallery-favourites-empty = Press the star on any game to keep it here.
gallery-in-progress = In progress
gallery-in-progress-empty = Games that you leave unfinished wait here, just as you left them.
gallery-recent = Recent
gallery-recent-empty = The games that you played last appear here.
gallery-not-yet-won = Not yet won
gallery-not-yet-won-empty = You have won every game there is.
gallery-tours = Tours
gallery-all = All games
gallery-families = Families

## The collection.

gallery-progress = { $done } of { $goal } won
# The same, in very little room.
gallery-progress-short = { $done }/{ $goal }
# $difference - The one rule that differs, as in "build down in suit".
gallery-suggestion = <b>{ $game }</b> is one rule away from { $like }: { $difference }.
gallery-suggestion-another = Another
gallery-suggestion-play = Try It

## The filters.

gallery-decks = Decks
gallery-decks-any = Any decks
gallery-decks-exactly =
    { $count ->
        [one] { $count } deck
       *[other] { $count } decks
    }
gallery-decks-at-least = { $count } or more decks
# The four filters share one row, so their choices must be very short.
gallery-odds = Odds
gallery-odds-help = How often good play wins, with no undo and no sight of hidden cards
gallery-odds-choice =
    { $band ->
       *[any] Any odds
        [usually] Usually won
        [even] Even odds
        [seldom] Seldom won
    }
gallery-length = Length
gallery-length-help = A short game is won in under { $short } moves, and a long one takes { $long } or more
gallery-length-choice =
    { $length ->
       *[any] Any length
        [short] Short
        [medium] Medium
        [long] Long
    }
gallery-decider = What decides
gallery-decider-any = Luck or skill

## A game's tile.

gallery-tile-on-table = On the table
gallery-tile-in-progress = In progress
gallery-tile-won =
    { $count ->
        [1] Won
       *[other] Won ×{ $count }
    }
gallery-tile-lesser-win =
    { $why ->
       *[helped] Won with help
        [house] Won by house rules
    }
gallery-tile-alias = Also called { $alias }
gallery-tile-rules = Rules
gallery-tile-rules-of = Rules: { $game }
gallery-favourite = Favourite: { $game }
gallery-favourite-help =
    { $isFavourite ->
        [true] Remove from favourites
       *[false] Add to favourites
    }
