whole-runs-goal =
    排出{ SPELL($runs) }组{ $start ->
        [king] 从K到A、{ $suits }的序列
       *[other] { $order }的序列，每组13张
    }，清空牌桌。
whole-runs-rule =
    牌不能单张收起。一叠顶部的13张牌{ $start ->
        [king] 从K到A{ $order }
        [rank] 从{ $rank }起{ $order }
       *[any] 从任意点数起{ $order }
    }排好后，可以整组移到收牌区。
whole-runs-gist =
    { $suits ->
        [suit] 排出同花色的完整序列
        [alternate] 排出红黑交替的完整序列
       *[other] 排出完整序列
    }
whole-runs-mixed-detail = 部分整组收起
whole-runs-kind =
    只收{ $start ->
        [king] { "" }
        [rank] 从{ $rank }起
       *[any] 从任意点数起
    }{ $order }的完整序列
refusal-whole-run-only = 只有13张的完整序列才能移到收牌区。
