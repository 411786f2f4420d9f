foundations-start-empty = 收牌区有{ count-foundations }，开局时没有牌。
foundations-start-with = 收牌区有{ count-foundations }，开局时已放好{ $starters }。
foundations-some-start-with = 收牌区有{ count-foundations }，开局时其中{ SPELL($started) }个已放好{ $starters }。
foundations-beak = 鸟喙的点数就是起始点数，{ count-foundations }都必须从这个点数开始。同点数的另外{ count-cards }会直接放入收牌区。
foundations-dealt-base =
    { $started ->
        [1] 它的点数就是起始点数，其他收牌堆也必须从这个点数开始。
       *[other] 这些牌点数相同，这就是起始点数。
    }
starter-card = { $card }
starter-rank = { SPELL($count) }张{ $rank }
starter-ranks = { $rank }
starter-random = { SPELL($count) }张随机的牌
starter-randoms = 随机的牌
starter-per-suit = { $starters }，每种花色一张
course-from-base = 从起始点数起{ $order }
course-from-rank = 从{ $rank }起{ $order }
course-from-card = 从{ $card }起{ $order }
course-listed = { $order }（{ LIST($ranks, style: "narrow") }）
course-rank-to-rank = 从{ $first }到{ $last }{ $order }
course-card-to-rank = 从{ $first }到{ $last }{ $order }
course-repeated = { $course }，共循环{ count-times }
course-for-each-suit = { $course }，每种花色一堆
foundations-build =
    { $place ->
        [first]
            { $foundations ->
                [1] 第一个收牌堆
               *[other] 前{ count-foundations }
            }
        [second] 另外{ count-foundations }
        [next] 接下来{ count-foundations }
        [last] 最后{ count-foundations }
       *[only] 收牌堆
    }的顺序为{ $course }。
foundations-collect =
    { $place ->
        [only] 收牌堆
        [first]
            { $foundations ->
                [1] 第一个收牌堆
               *[other] 前{ count-foundations }
            }
        [next] 接下来{ count-foundations }
       *[other] 最后{ count-foundations }
    }只收{ $rank }{ $isOneEach ->
        [true] ，每堆一张。
       *[false] 。
    }
foundations-complete-at =
    { $isOnly ->
        [true] 收满{ count-cards }即完成。
       *[false] 每堆收满{ count-cards }即完成。
    }
foundations-meet = 同花色的两个收牌堆共用这门花色的牌，可以在任意点数相接。
foundations-clock-face = 收牌堆排成钟面。每堆{ $order }收牌，直到顶牌与所在钟点一致：A是1点，J是11点，Q是12点。K上可以接A。
foundations-choose-any = 移到收牌区的第一张牌可以是任意一张。
foundations-choose-from =
    第一步必须从{ $source ->
        [reserve] 备牌区
       *[tableau] 牌阵
    }中任选一张牌移到收牌区。
prompt-choose-base =
    { $source ->
        [reserve] 选一张备牌放入收牌区，它的点数就是起始点数。
        [tableau] 从牌阵中选一张牌放入收牌区，它的点数就是起始点数。
       *[any] 放入收牌区的第一张牌将决定起始点数。
    }
foundations-chosen-base = 它的点数就是起始点数，每个收牌堆都必须从这个点数开始。
foundations-chosen-then-dealt = 随后，牌库会给每个空位发一张牌。
foundations-any =
    { $foundations ->
        [1] 收牌堆
       *[other] 任一收牌堆
    }
foundations-either-way =
    比{ foundations-any }的顶牌大1或小1的牌可以放上去，{ $suits ->
        [any] 不限花色
        [color] 但颜色必须相同
       *[other] 但必须{ $order }
    }，例如{ $example }。
foundations-any-starts = 空的收牌堆可以用任意牌开始。
foundations-dead-kings = K上不能接任何牌，Q也不行，只能从牌库翻牌盖住它。
take-back-never = 放入收牌区的牌不能取回。
take-back-rule =
    收牌堆的顶牌可以{ $reachesPlay ->
        [true] 取回，放到任何接得上的地方
       *[false] 移到另一个接得上的收牌堆
    }{ $when ->
        [above-starter] ，但每堆的第一张除外。
        [above-dealt] ，但开局发在那里的牌除外。
        [once-stock-is-empty] ，但要等牌库用完。
       *[always] 。
    }
take-back-between = 递增与递减的收牌堆相接后，牌可以在两者之间移动。
take-back-never-trait = 收起的牌不能取回
take-back-always-trait = 收起的牌可以取回
take-back-above-starter-trait = 除第一张外，收起的牌可以取回
take-back-above-dealt-trait = 除开局发的牌外，收起的牌可以取回
take-back-once-stock-is-empty-trait = 牌库用完后可取回收起的牌
foundations-gist = 不接牌，直接收入{ count-foundations }
foundations-steps-gist = 分别按加1、加2、加3、加4收牌
foundations-either-way-gist =
    连出大1或小1的牌{ $clears ->
        [peaks] ，清空三座山峰
        [pyramid] ，清空金字塔
        [pyramids] ，清空各座金字塔
       *[none] { "" }
    }
foundations-dead-kings-detail = K上不能接牌
foundations-wrap-detail = K与A相连
foundations-two-way-detail = 双向收牌
foundations-none-trait = 没有收牌区
foundations-trait = 收牌堆{ $kinds }
foundations-counted-trait = { count-foundations }，{ $kinds }
foundations-mixed-trait = { count-foundations }：一些{ $kinds }
foundations-others-trait = { $first }，另一些{ $rest }
foundations-kind-built = { $course }
foundations-kind-collecting = 只收{ $rank }
foundations-kind-from =
    从{ $base ->
        [dealt] 发牌决定的点数
        [chosen] 自选的点数
        [tableau] 牌阵中自选的牌
        [reserve] 自选的备牌
        [each] 随机的牌
       *[any] 任意牌
    }起{ $order }
foundations-own-starters-trait = { count-foundations }，起始牌各不相同
foundations-start-empty-trait = 开局时收牌区没有牌
foundations-some-started-trait = 开局时{ count-foundations }已有牌
foundations-all-started-trait = 开局时{ $rank }已在收牌区
foundations-dead-kings-trait = K上不能接牌
foundations-live-kings-trait = K上可以接Q
refusal-stays-home = 此游戏中，收起的牌不能取回。
refusal-starter-stays = 收牌堆的第一张牌不能取回。
refusal-dealt-card-stays = 开局发到这个收牌堆的牌不能取回。
refusal-stays-until-stock-is-empty = 牌库用完后才能取回收起的牌。
refusal-base-card-first =
    请先从{ $source ->
        [reserve] 备牌区
       *[tableau] 牌阵
    }移一张牌到收牌区，定下起始点数。
refusal-foundation-full = 这个收牌堆已经收满。
refusal-foundation-misfit = 这个收牌堆只能从{ $wanted }开始。
refusal-suit-has-its-piles = 这组收牌堆不能再多开一堆{ $suit }了。
refusal-dead-king = K上不能接牌。
