bring-title = 导入牌局
bring-tab-paste = 粘贴或打开
bring-tab-set-up = 手动摆牌
bring-play = 开始
bring-resume = 返回导入的{ $game }
bring-board = 牌局文本
bring-paste-here = 粘贴牌局文本，或把文件拖到这里。
bring-open-file = 打开文件…
bring-file-unreadable = 无法读取该文件。
bring-is-picture = 这是图片，Baize只能读取文本。可以在“手动摆牌”中输入其中的牌。
bring-is-backup = 这是备份文件。如需导入，请在“更多”菜单中选择“备份”。
bring-forms = Baize可以读取Freecell Solver、PySolFC、Solvitaire、Klondike-Solver、MinimalKlondike、solitaire-player和Black Hole Solver的牌局，以及从Baize复制的局面。
bring-by-hand = 自己编写时，每列写一行，顶牌写在最后：
bring-limit = 牌局文本最大{ $kilobytes } kB。导入的牌局不计入统计，也不影响其他对局。
bring-reads-as =
    { $isMidGame ->
        [true] { $variant }，中途局面。
       *[false] { $variant }，开局局面。
    }
bring-which-game = 这是哪款游戏？
bring-games-fit = 这些牌适用于{ $count }款游戏。
set-up-game = 游戏
set-up-stage = 对局进度
set-up-opening = 开局
set-up-mid-game = 中途
set-up-pass-label = 牌库轮次
set-up-pass = 第{ $number }轮
set-up-redeals-label = 已重发次数
set-up-redeals = 已重发{ $count }次
set-up-table = 已摆好的牌
set-up-pile = 下一张牌要放入的牌叠
set-up-pile-name = { $pile }
set-up-pile-cards = 这一叠的牌。单击可取回。
set-up-cards = 待摆的牌
set-up-type-here = 输入牌：AS 10H QD
set-up-keys = 单击或输入牌。按Enter换到下一叠，按Backspace取回一张。
set-up-order =
    { $role ->
        [stock] 从最先翻出的牌摆起。
        [foundation] 同花色依次收牌时，只需摆出顶牌。
       *[other] 从最底下的牌摆起。
    }
set-up-face-down-label = 暗牌张数
set-up-face-down = { $count }张暗牌
set-up-tray = 尚未摆放的牌
set-up-left =
    { $count ->
        [0] 所有牌都已摆好
       *[other] 还有{ $count }张待摆
    }
set-up-rest = 余牌全放这里
set-up-rest-tip = 把剩下的牌洗乱，全部垫到这一叠下面。
set-up-clear = 清空牌桌
set-up-not-a-card = “{ $text }”不是一张牌。请先输入A、2到10、J、Q或K，再输入C（梅花）、D（方块）、H（红桃）或S（黑桃）。
set-up-full = 放不下了：{ $pile }已满。
set-up-not-in-game = 此游戏没有{ $card }。
set-up-already-placed = { $card }已经摆过了（{ $pile }）。
position-copied = 局面已复制为文本。
position-copy-anyway = 复制
position-copy-terms = 文本会列出每一张牌，包括你还没见过的，因此本局将标记为“有辅助”。有辅助的胜局会单独统计。
win-brought = 导入的牌局不计入统计。
