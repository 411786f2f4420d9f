review-title = 复盘
review-impossible = 本局无法复盘
review-no-moves = 还一步都没有走。
review-not-open = 该复盘已失效，请关闭后重新打开。
review-no-mistake-there = 复盘没有在这一步标出失误。
review-counts-as-hint = 本局尚未结束。如果继续玩，这次复盘将算作一次提示。
review-judged-by-win = 此目标接近于赢下整局，因此各步按整局的胜率来评判。
review-won = 你赢了。
review-won-detail =
    { $mistakes ->
        [0]
            { $lucky ->
                [true] 复盘没有发现失误，牌运也不错。
               *[false] 复盘没有发现失误。
            }
       *[other] 有{ $mistakes }步冒了不必要的风险。
    }
review-unwinnable-detail = 图中是根据你当时见过的牌估算的胜率。
review-lost-at = 本局输在第{ $number }步。
review-costliest = 第{ $number }步的代价最大。
review-slips = 没有大的失误，但第{ $number }步欠佳。
review-lost-within = 本局输在第{ $first }步到第{ $last }步之间。
review-lost-within-detail = 求解器未能判定是其中哪一步。
review-won-until = 第{ $number }步之前，本局仍然能赢。
review-won-until-detail = 之后的局面求解器未能判定。
review-better-was = 更好的走法是{ $move }。
review-still-winnable = 你停下时，本局仍然能赢。
review-still-a-chance = 你停下时，仍有约{ $percent }%的胜率。
review-unlucky = 凭你能看到的牌，这局无从挽回。
review-unlucky-detail = 就你当时见过的牌而言，没有明显更好的走法。
review-fair-guess = 本局输在第{ $number }步，但当时那样选是合理的。
review-beyond-judging = 复盘没有发现明显失误。
review-beyond-judging-detail = 全程胜率都太低，难以分辨走法的好坏。
review-undecided-detail = 有些局面求解器未能判定，因此可能漏掉了失误。
review-pending = 正在初步分析…
review-provisional = 初步结论
review-changed = 深入分析后，初步结论已更改。
review-goal-lost-at = 目标在第{ $number }步落空。
review-goal-lost-within = 目标在第{ $first }步到第{ $last }步之间落空。
review-goal-won-until = 第{ $number }步之前，目标仍能达成。
review-goal-still-winnable = 你停下时，目标仍能达成。
review-progress = 已分析{ $done }/{ $total }步
review-proving = 正在寻找转折点…
review-stop = 停止
review-continue = 继续
review-accuracy = 准确率
review-accuracy-meaning = 你自己的选择保住了多少胜率。没有失误的对局为100%。
review-chart = 胜率
review-goal-chart = 达成概率
review-chance-unproven = 约{ $percent }%，未证实
review-here = 这一步
review-moments = 失误与运气
review-moment =
    第{ $number }步：{ $kind ->
        [lucky] 走运
        [unlucky] 不走运
        [slip] 欠佳
        [blunder] 严重失误
       *[mistake] 失误
    }
review-change =
    { $rises ->
        [true] +{ $points }%
       *[false] −{ $points }%
    }
review-made =
    { $origin ->
        [automatic] 自动收牌
        [hinted] 提示的走法
        [solver] 求解器的走法
        [player] 你的走法
       *[unknown] 实际走法
    }
review-better = 更好的走法
review-outcome =
    { $wins ->
        [true] 可胜
       *[false] 必败
    }
review-goal-outcome =
    { $wins ->
        [true] 可达成
       *[false] 无法达成
    }
review-luck-of-card =
    { $kind ->
        [lucky] { $card }来得正好，胜率从{ $from }%升到{ $to }%。
       *[unlucky] { $card }来得不巧，胜率从{ $from }%降到{ $to }%。
    }
review-luck-of-cards =
    { $kind ->
        [lucky] 来的牌很好，胜率从{ $from }%升到{ $to }%。
       *[unlucky] 来的牌不好，胜率从{ $from }%降到{ $to }%。
    }
review-before-move = 第<b>{ $number }</b>步之前
review-try-again = 再试一次
review-try-move = 重走第{ $number }步
review-play-from-here = 从这里接着玩
practice-leave = 返回复盘
practice-start-again = 重新开始
practice-not-recorded = 这是练习，不保存，也不计成绩。
practice-stage =
    { $stage ->
        [looking] 找出比打叉的那一步更好的走法。
        [judging] 正在评估你的走法…
        [found] 没错，这一步保住了胜率。你可以接着玩。
        [missed] 这一步同样会降低胜率。
        [same] 这正是你在对局中走的那一步。
        [unsure] 求解器无法判断这一步是否更好。
        [won] 这次你赢了。
       *[playing] 从第{ $number }步接着玩。
    }
accuracy-whole = 已复盘{ $games }局，平均{ $percent }%
accuracy-with-latest = 已复盘{ $games }局，平均{ $percent }%，最近{ $latest }局为{ $latestPercent }%
accuracy-point =
    { $games ->
        [1] { $date }：{ $percent }%
       *[other] { $date }起的{ $games }局：{ $percent }%
    }
