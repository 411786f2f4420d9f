## The game Wall.

goal-throne = Break through the wall and the posts behind it, and take the throne.
goal-throne-trait = won by taking the throne
score-throne = each target taken
stock-to-attackers-trait = the stock deals hands of three
shape-wall = a wall in front of seven posts and a throne
wall-set-up = At the top is the throne, which is both kings of spades. Below it are three high posts of two cards, face up, and four low posts of three cards, face down. In front of them is the wall: six rows of single cards, eight and seven by turns, laid like bricks.
wall-stock-set-up = The other 39 cards form the stock, face down. Its first three are dealt at once as your hand.
wall-attacks = Attack one open target with one, two or three cards of your hand: pick them, and then the target. If their sum is more than its strength, they and the target are discarded. An ace counts 1, a jack 11, a queen 12 and a king 13. Each open target shows its strength, and picking it alone attacks with the least that will do.
wall-bricks = A wall card is open if it is in the bottom row, or if a place that touches it, in the row below or in its own, is empty. Its strength is its value plus those of the wall cards that still touch it in the row above. An end card of the third or fifth row also adds the end card two rows above it.
wall-posts = A low post is open once one of the two wall cards just below it has gone, or a low post beside it. A high post is open once one of the two low posts just below it has gone, or a high post beside it. The throne is open once all three high posts have gone. The strength of a post or the throne is the sum of its cards.
wall-hidden-posts = You may attack a face-down post with any cards, and picking it alone uses your whole hand. If the attack fails, they are spent all the same, and the post turns face up.
wall-stock = Using the stock throws away what is left of your hand and deals three more cards. That also happens as soon as the hand is spent. You go through the stock only once.
wall-score = You score the strength of each target that you take.
wall-gist = attack a wall of cards with hands of three, to reach the throne

# On an open target. $strength is a number, or "hidden".
tally-strength =
    { $strength ->
        [hidden] ?
       *[other] { $strength }
    }
tally-strength-spoken =
    { $strength ->
        [hidden] open, strength unknown
       *[other] open, strength { $strength }
    }

## Why a move was refused.

refusal-not-an-attack = Attack one target with cards from your hand.
refusal-target-is-shielded = That target is not open yet.
refusal-too-weak = The attack must add up to more than { $strength }.
