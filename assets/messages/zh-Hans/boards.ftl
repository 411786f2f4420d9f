board-too-large = 内容过大，牌局文本不能超过{ $kilobytes } kB。
board-no-cards = 没有找到任何牌。每张牌请写成点数加花色，如AS、TD或10♥。
board-not-a-card = 第{ $line }行的“{ $text }”不是一张牌。
board-unknown-card = 第{ $line }行用“??”代替了一张牌。每张牌都必须写明，暗牌也不例外。
board-label-twice = 第{ $line }行再次出现了“{ $label }”。一次只能导入一个牌局。
board-several = 其中有多个牌局，一次只能导入一个。
board-not-json = 内容像是JSON，但第{ $line }行有误或不完整。
board-names-no-game = 牌局文本未注明是哪种游戏。请用 --game 指定。
board-line-names-no-game = 这既不是牌局文本，也不是局面行：缺少“game”。
board-one-line = 所有牌都写在了同一行，而此游戏要求每列各占一行。
board-too-many-columns = 第{ $line }行多出了一列：此游戏只有{ $due }列。
board-no-place =
    { $part ->
        [cell] 此游戏没有空当可放第{ $line }行的{ $card }。
        [stock] 此游戏没有牌库可放第{ $line }行的{ $card }。
        [waste] 此游戏没有废牌堆可放第{ $line }行的{ $card }。
       *[reserve] 此游戏没有备牌区可放第{ $line }行的{ $card }。
    }
board-not-home = 没有收牌堆能放第{ $line }行的{ $card }。
board-too-many-cards = 牌太多了：共{ $count }张，而此游戏只有{ $due }张。
board-card-too-often = { $card }出现了{ $count }次，位于{ board-lines }。
board-card-not-in-game = { board-lines }的{ $card }不是此游戏使用的牌。
json-key-twice = “{ $key }”出现了两次，位于{ board-lines }。请只保留需要的那一个。
board-lines = 第{ LIST($lines, style: "narrow") }行
board-missing = 缺少{ LIST($cards) }。
board-many-missing = 缺少{ LIST($cards, style: "narrow") }以及另外{ $more }张牌。
board-line-short = 第{ $line }行的牌太少。
board-faults = { $first }{ $second }
board-read-as = 这像是“{ $game }”，但无法发牌。{ $cause }
board-already-won = 这个局面已经获胜。
board-none-brought = 没有可返回的导入牌局。
