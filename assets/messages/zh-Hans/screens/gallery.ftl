gallery-title = 游戏库
gallery-surprise = 随便玩玩
gallery-surprise-help = 从列出的游戏中随机选一款
gallery-games = 游戏
gallery-count = { $count }款游戏
gallery-search = 搜索游戏
gallery-search-placeholder = 搜索{ $count }款游戏
gallery-search-general-words = 纸牌 接龙 单人 扑克 游戏 系列 经典 标准 普通 微软 玩法 规则
gallery-no-match = 这里没有与“{ $query }”匹配的游戏。
gallery-no-fit = 这里没有符合筛选条件的游戏。
gallery-show-all = 显示全部游戏
gallery-shelves = 分类
gallery-well-known = 知名游戏
gallery-favourites = 收藏
gallery-favourites-empty = 点亮游戏上的星标，即可收藏到这里。
gallery-in-progress = 进行中
gallery-in-progress-empty = 没玩完的对局会原样保留在这里。
gallery-recent = 最近玩过
gallery-recent-empty = 最近玩过的游戏会显示在这里。
gallery-not-yet-won = 尚未赢过
gallery-not-yet-won-empty = 所有游戏你都赢过了。
gallery-tours = 旅程
gallery-all = 全部游戏
gallery-families = 系列
gallery-progress = 已赢{ $done }/{ $goal }款
gallery-progress-short = { $done }/{ $goal }
gallery-suggestion = <b>{ $game }</b>与{ $like }只差一条规则：{ $difference }。
gallery-suggestion-another = 换一个
gallery-suggestion-play = 试试看
gallery-decks = 副数
gallery-decks-any = 副数不限
gallery-decks-exactly = { $count }副牌
gallery-decks-at-least = { $count }副及以上
gallery-odds = 胜率
gallery-odds-help = 不撤销、不看暗牌时，高手获胜的比例
gallery-odds-choice =
    { $band ->
       *[any] 胜率不限
        [usually] 胜多负少
        [even] 胜负各半
        [seldom] 胜少负多
    }
gallery-length = 长短
gallery-length-help = 短局不到{ $short }步即可获胜，长局需要{ $long }步或更多
gallery-length-choice =
    { $length ->
       *[any] 长短不限
        [short] 短局
        [medium] 中等
        [long] 长局
    }
gallery-decider = 胜负因素
gallery-decider-any = 运气或技巧
gallery-tile-on-table = 正在玩
gallery-tile-in-progress = 进行中
gallery-tile-won =
    { $count ->
        [1] 已赢
       *[other] 已赢×{ $count }
    }
gallery-tile-lesser-win =
    { $why ->
       *[helped] 借助帮助获胜
        [house] 自定规则获胜
    }
gallery-tile-alias = 又名{ $alias }
gallery-tile-rules = 规则
gallery-tile-rules-of = 规则：{ $game }
gallery-favourite = 收藏：{ $game }
gallery-favourite-help =
    { $isFavourite ->
        [true] 取消收藏
       *[false] 加入收藏
    }
