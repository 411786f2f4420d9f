fault-needs = “{ $field }”需要{ LIST($others, type: "disjunction") }。
fault-excludes = “{ $field }”不能与{ $other }同用。
fault-at-most = “{ $field }”最大为{ $most }。
fault-repeats = “{ $field }”中{ $value }出现了两次。
fault-too-few-cards = “{ $field }”要用到牌组中没有的牌。
fault-hidden-top = “{ $field }”把一张可用的牌发成了暗牌，它将永远无法翻开。
fault-face-down = “{ $field }”必须发明牌，才能与{ $other }同用。
fault-face-up = “{ $field }”必须至少两张且全为暗牌，才能与{ $other }同用。
fault-no-short-row = “{ $field }”要求牌库先发若干整排，最后一排发不满。
fault-empty-places = “{ $field }”必须列出{ $count }个空位。
fault-king-piles = “{ $field }”必须列出{ $count }叠，每张K一叠，且只给第一叠发一张牌。
fault-empty-place = “{ $field }”必须给此阵形的每个位置发一张牌。
fault-line = “{ $field }”必须在长排开头逐张发明牌，其后不再发牌。
fault-places = “{ $field }”必须列出此阵形的{ $count }个位置。
fault-pile-too-long = 此游戏中“{ $field }”每叠最多发{ $most }张牌。
fault-no-room = 此游戏有{ $count }张牌，“{ $field }”只能容纳{ $room }张。
fault-too-many-piles = “{ $field }”使牌叠总数达到{ $count }，而上限是{ $most }。
fault-deals-too-many =
    { $hasStock ->
        [true] “{ $field }”要发{ $count }张牌，而此游戏共{ $cards }张，牌库将无牌可用。
       *[false] “{ $field }”要发{ $count }张牌，而此游戏只有{ $cards }张。
    }
fault-deals-too-few = “{ $field }”只发了{ $cards }张牌中的{ $count }张，又没有牌库存放其余的牌。
fault-not-rules = 这不是游戏规则。
fault-unknown = Baize无法识别规则“{ $field }”。
fault-missing = 缺少“{ $field }”。
fault-at-least = “{ $field }”最小为{ $least }。
fault-one-of = “{ $field }”必须是{ LIST($values, type: "disjunction") }。
fault-invalid = “{ $field }”不能取这个值。
