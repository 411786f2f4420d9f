rules-screen-make-own = 改编此游戏…
editor-title =
    { $edits ->
        [true] 编辑我的游戏
       *[false] 改编游戏
    }
editor-name = 名称
editor-first-name = 我的{ $game }
editor-edit-note = 规则更改后将重新统计。历史对局仍沿用当时的规则。
editor-reset = 撤销全部更改
editor-save = 保存
editor-save-and-play = 保存并开始
editor-limits = 一款游戏最多用{ $decks }副牌、{ $cells }个空当，总共最多{ $piles }叠，每叠最多发{ $cards }张牌。
editor-preview = 游戏预览
editor-twin =
    { $isExact ->
        [true] 这正是“{ $game }”的规则。
       *[false] 玩法与“{ $game }”相同，只有计分或牌局编号不同。
    }
editor-more = 另外{ $count }条规则
editor-section-cards = 用牌
editor-section-columns = 牌列
editor-section-building = 接牌
editor-section-spaces = 空位
editor-section-cells = 空当
editor-section-reserve = 备牌区
editor-section-stock = 牌库
editor-section-redeals = 重发
editor-section-foundations = 收牌区
editor-section-discards = 配对与消除
editor-section-goal = 目标
editor-section-scoring = 计分
editor-record =
    { $section ->
        [foundations] 第{ $number }种收牌堆
        [discards] 组合{ $number }
       *[other] 区域{ $number }
    }
editor-pile-count =
    { $part ->
        [reserve] 备牌叠数
       *[tableau] 列数
    }
editor-heights =
    { $part ->
        [reserve] 每叠备牌的张数
       *[tableau] 每列张数
    }
editor-height =
    { $part ->
        [reserve] 第{ $number }叠备牌的张数
       *[tableau] 第{ $number }列的张数
    }
editor-heights-rising = 1、2、3依次递增
editor-heights-falling = 依次递减到1
editor-heights-alike =
    { $count ->
        [0] 不发牌
       *[other] 各{ $count }张
    }
editor-heights-own = 如下
editor-faces =
    { $part ->
        [reserve] 备牌区的明牌
       *[tableau] 各列的明牌
    }
editor-facing =
    { $facing ->
       *[all] 全部
        [top] 顶牌
        [two] 顶上两张
        [three] 顶上三张
        [five] 顶上五张
        [alternate] 明暗相间
        [none] 无
    }
editor-facing-own = 与原游戏相同
editor-list-item = { $label }，第{ $number }项
editor-list-add = 添加一项
editor-list-remove = 删除最后一项
editor-faults = 这些规则还有冲突。
editor-rule =
    { $isElsewhere ->
        [true] “{ $section }：{ $label }”
       *[false] “{ $label }”
    }
editor-rule-answered = { editor-rule }设为“{ $answer }”
editor-needs = 此项需要{ LIST($others, type: "disjunction") }。
editor-excludes = 此项与{ $other }冲突。
editor-deals-too-many =
    { $hasStock ->
        [true] 发牌需要{ $count }张，而总共只有{ $cards }张，牌库将无牌可用。
       *[false] 发牌需要{ $count }张，而总共只有{ $cards }张。
    }请少发一些，或增加一副牌。
editor-deals-too-few = 只发了{ $cards }张牌中的{ $count }张。请发完其余的牌，或添加牌库。
editor-no-room = 共{ $count }张牌，收牌区只能容纳{ $room }张。
editor-fault = { $rule }：{ $problem }
own-game-survey-starting = 求解器正在试玩一些牌局…
own-game-survey-progress = 求解器已试玩{ $tried }/{ $deals }局。
gallery-own = 我的游戏
gallery-own-empty = 打开任意游戏的规则并选择“改编此游戏”，或打开别人发来的游戏文件。
gallery-own-open = 打开游戏文件…
own-game-saved = “{ $game }”已加入游戏库的“我的游戏”。
own-game-already-here = 你已有这款游戏，名为“{ $game }”。
own-game-yours = 自创游戏
own-game-edit = 编辑…
own-game-share = 分享为文件…
own-game-delete = 删除…
own-game-delete-title = 删除这款游戏？
own-game-delete-action = 删除
own-game-delete-note = “{ $game }”将从“我的游戏”中移除。它的统计、回放和进行中的对局都会保留。
own-game-retired = 这套规则已不在“我的游戏”中。
own-game-restore = 放回
