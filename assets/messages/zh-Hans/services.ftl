table-is-paused = 游戏已暂停。
table-is-won = 本局已经获胜。
table-cannot-finish = 现在还不能自动完成。
table-cannot-undo = 没有可撤销的步骤。
table-cannot-redo = 没有可重做的步骤。
table-off-the-solution = 当前局面已偏离解法。
deal-number-out-of-range =
    牌局编号须为1到{ $most }的整数{ $hasNegatives ->
        [true] ，或-1、-2。
       *[false] 。
    }
save-cursor-past-end = 撤销位置超出了最后一步。
set-aside-game-gone = 该对局已不在搁置列表中。
challenge-not-yet = { $date }的挑战要到当天才能玩。
challenge-before-first = 每日挑战从{ $date }开始。
record-not-found = 没有该对局的记录。
record-moves-not-kept = 本局的步骤没有保存。
record-moves-misfit = 本局的步骤与牌局不符。
record-moves-do-not-win = 按本局记录的步骤无法获胜。
code-too-much-text = 文字太多了，请只粘贴牌局代码。
code-unknown-game = 代码中的游戏名拼写有误，或属于较新版本的Baize。
code-not-found = 没有找到牌局代码。代码形如{ $example }。
code-number-out-of-range = 代码中的编号不在1到{ $most }之间。
code-cut-short = 代码不完整：编号后面应有两个字母。
code-mistyped = 代码有误：末尾两个字母与前面的内容不符。
code-unknown-house-rules = 没有“{ $rules }”这种自定规则。
