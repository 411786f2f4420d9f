## The dialog that takes a deal from elsewhere. A "board" is the text of a deal.

bring-title = Bring a Deal
bring-tab-paste = Paste or Open
bring-tab-set-up = Set Up by Hand
# A verb.
bring-play = Play
# Goes back to the last deal that was brought, which is unfinished.
bring-resume = Back to Your Brought { $game }
bring-board = The board's text
bring-paste-here = Paste a board, or drop its file.
bring-open-file = Open a File…
bring-file-unreadable = That file could not be read.
bring-is-picture = That is a picture, and Baize reads only text. You can enter its cards under Set Up by Hand.
bring-is-backup = That is a backup. To import it, choose Backup in the More menu.
# The names are those of programs.
bring-forms = Baize reads the boards of Freecell Solver, PySolFC, Solvitaire, Klondike-Solver, MinimalKlondike, solitaire-player and Black Hole Solver, and its own copied positions.
# An example follows. Its two labels are English in every language.
bring-by-hand = To write one yourself, give each column a line, with its top card last:
bring-limit = A board may have up to { $kilobytes } kB. A brought deal stays out of your statistics, and your other games stay as they are.
# $variant - A game with any house rules, as in "Klondike (draw 2)".
bring-reads-as =
    { $isMidGame ->
        [true] { $variant }, from the middle of a game.
       *[false] { $variant }, as first dealt.
    }
bring-which-game = Which game is it?
# $count (Number) - At least 2.
bring-games-fit = These cards suit { $count } games.

## Setting a deal up by hand.

set-up-game = Game
set-up-stage = How far the game has come
set-up-opening = As dealt
set-up-mid-game = Mid-game
set-up-pass-label = Pass through the stock
set-up-pass = Pass { $number }
set-up-redeals-label = Redeals used
set-up-redeals =
    { $count ->
        [one] { $count } redeal used
       *[other] { $count } redeals used
    }
set-up-table = The cards placed so far
set-up-pile = The pile that takes the next card
# $pile - A pile-name or pile-numbered: "column 3".
set-up-pile-name = { CAPITALISE($pile) }
set-up-pile-cards = The cards of this pile. Click one to take it back.
set-up-cards = Cards to place
# Cards are typed with the English letters in every language.
set-up-type-here = Type cards: AS 10H QD
set-up-keys = Click or type cards. Enter goes to the next pile, and Backspace takes a card back.
# Shown while the chosen pile is empty.
set-up-order =
    { $role ->
        [stock] Begin with the card that is drawn first.
        [foundation] Its top card is enough where a suit leads up to it.
       *[other] Begin with the card that lies under all the others.
    }
set-up-face-down-label = Cards that lie face down
set-up-face-down = { $count } face down
set-up-tray = Cards not yet placed
set-up-left =
    { $count ->
        [0] Every card is placed
        [one] { $count } card to place
       *[other] { $count } cards to place
    }
set-up-rest = Put the Rest Here
set-up-rest-tip = Puts every card that is left under those of this pile, shuffled.
set-up-clear = Clear the Table
set-up-not-a-card = "{ $text }" is not a card. Type A, 2 to 10, J, Q or K, then C, D, H or S.
# $pile - As in set-up-pile-name.
set-up-full = There is no more room here: { $pile } is full.
# $card - A card-name: "ten of hearts".
set-up-not-in-game = This game has no { $card }.
# $card - As above. $pile - As in set-up-pile-name.
set-up-already-placed = The { $card } is already placed ({ $pile }).

## Copy Position.

position-copied = The position is copied as text.
# The button that agrees to it.
position-copy-anyway = Copy
# Asked in place of consent-terms.
position-copy-terms = The text names every card, even those that you have not seen, so this game will be marked as assisted. An assisted win is counted apart from your others.
# Under the figures of a win.
win-brought = A brought deal stays out of your statistics.
