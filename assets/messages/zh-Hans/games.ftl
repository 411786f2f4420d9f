### Simplified Chinese. This translation is model-made.
### Glossary: stock 牌库, waste 废牌堆, foundations 收牌区 (one is a 收牌堆), tableau 牌阵, pile 叠,
### column 列, cell 空当, reserve 备牌区, space or gap 空位, run 序列, build 接牌, send home 收起,
### discard 消除, free 可用, face up and down 明牌 and 暗牌, base rank 起始点数, draw 翻牌, pass 轮,
### redeal 重发, to deal 发牌, a deal 牌局, a game played 对局, hint 提示, winnable 有解,
### solver 求解器, assisted 有辅助, review 复盘, house rules 自定规则, family 系列.
### No space stands between Chinese and digits or letters. Lists take style "narrow" for 、:
### type "unit" would join them with nothing at all.

game-name =
    { $id ->
        [id-klondike] 克朗代克
        [id-klondike-draw-3] 克朗代克（翻三张）
        [id-klondike-vegas] 克朗代克（维加斯）
        [id-double-klondike] 双副克朗代克
        [id-double-klondike-deep] 双副克朗代克（深埋）
        [id-klondike-turn-three] 克朗代克（翻三张限三轮）
        [id-klondike-thoughtful] 明牌克朗代克
        [id-smokey] 斯莫基
        [id-trigon] 三角座
        [id-whitehorse] 白马城
        [id-spider] 蜘蛛纸牌
        [id-spider-1-suit] 蜘蛛纸牌（单色）
        [id-spider-2-suits] 蜘蛛纸牌（双色）
        [id-scorpion] 蝎子
        [id-spiderette] 小蜘蛛
        [id-simple-simon] 傻瓜西蒙
        [id-freecell] 空当接龙
        [id-bakers-game] 贝克接龙
        [id-eight-off] 八空当
        [id-seahaven-towers] 海港塔
        [id-penguin] 企鹅
        [id-pyramid] 金字塔
        [id-monte-carlo] 蒙特卡罗
        [id-tripeaks] 三峰
        [id-golf] 高尔夫
        [id-black-hole] 黑洞
        [id-yukon] 育空
        [id-russian-solitaire] 俄罗斯接龙
        [id-australian-patience] 澳大利亚接龙
        [id-forty-thieves] 四十大盗
        [id-forty-and-eight] 四十与八
        [id-canfield] 坎菲尔德
        [id-montana] 蒙大拿
        [id-aces-up] 四A称王
        [id-clock] 时钟
        [id-accordion] 手风琴
        [id-calculation] 计算
        [id-bakers-dozen] 面包师的一打
        [id-cruel] 残酷
        [id-beleaguered-castle] 围城
        [id-la-belle-lucie] 美人露西
        [id-crescent] 新月
        [id-easthaven] 东港
        [id-gypsy] 吉普赛
        [id-double-klondike-draw-3] 双副克朗代克（翻三张）
        [id-triple-klondike] 三副克朗代克
        [id-triple-klondike-draw-3] 三副克朗代克（翻三张）
        [id-quadruple-klondike] 四副克朗代克
        [id-quadruple-klondike-draw-3] 四副克朗代克（翻三张）
        [id-freecell-3-cells] 空当接龙（三空当）
        [id-freecell-2-cells] 空当接龙（两空当）
        [id-freecell-1-cell] 空当接龙（一空当）
        [id-freecell-no-cells] 空当接龙（无空当）
        [id-relaxed-pyramid] 宽松金字塔
        [id-relaxed-golf] 宽松高尔夫
        [id-big-spider] 大蜘蛛
        [id-big-spider-1-suit] 大蜘蛛（单色）
        [id-big-spider-2-suits] 大蜘蛛（双色）
        [id-whitehead] 白头
        [id-westcliff] 西崖
        [id-thumb-and-pouch] 拇指与钱袋
        [id-gargantua] 高康大
        [id-saratoga] 萨拉托加
        [id-casino-klondike] 赌场克朗代克
        [id-athena] 雅典娜
        [id-aunt-mary] 玛丽姨妈
        [id-batsford] 巴茨福德
        [id-big-harp] 大竖琴
        [id-blind-alleys] 死胡同
        [id-gold-mine] 金矿
        [id-gold-rush] 淘金热
        [id-thieves-of-egypt] 埃及大盗
        [id-ali-baba] 阿里巴巴
        [id-sawayama] 泽山
        [id-thirty-six] 三十六
        [id-wasp] 黄蜂
        [id-will-o-the-wisp] 鬼火
        [id-mrs-mop] 拖把太太
        [id-black-widow] 黑寡妇
        [id-relaxed-spider] 宽松蜘蛛纸牌
        [id-three-blind-mice] 三只瞎老鼠
        [id-grounds-for-a-divorce] 离婚理由
        [id-spider-3-suits] 蜘蛛纸牌（三色）
        [id-rouge-et-noir] 法式红与黑
        [id-curds-and-whey] 凝乳与乳清
        [id-double-freecell] 双副空当接龙
        [id-forecell] 预置空当
        [id-relaxed-freecell] 宽松空当接龙
        [id-challenge-freecell] 挑战空当接龙
        [id-triple-freecell] 三副空当接龙
        [id-stalactites] 钟乳石
        [id-giza] 吉萨
        [id-king-tut] 图坦卡蒙
        [id-triangle] 三角形
        [id-nestor] 涅斯托尔
        [id-fourteen] 十四
        [id-thirteens] 凑十三
        [id-simple-pairs] 简单配对
        [id-patient-pairs] 耐心配对
        [id-pyramid-thirteen] 金字塔十三
        [id-the-wish] 心愿
        [id-baroness] 男爵夫人
        [id-camelot] 卡美洛
        [id-elevens] 凑十一
        [id-block-ten] 拦路十
        [id-gay-gordons] 快乐戈登
        [id-perpetual-motion] 永动机
        [id-neighbour] 邻居
        [id-all-in-a-row] 一字排开
        [id-elevator] 电梯
        [id-escalator] 自动扶梯
        [id-worm-hole] 虫洞
        [id-alaska] 阿拉斯加
        [id-ten-across] 十列横排
        [id-double-yukon] 双副育空
        [id-odessa] 敖德萨
        [id-moosehide] 驼鹿皮
        [id-queenie] 奎妮
        [id-sanibel] 萨尼贝尔
        [id-josephine] 约瑟芬
        [id-lucas] 卢卡斯
        [id-maria] 玛丽亚
        [id-limited] 有限
        [id-streets] 街道
        [id-indian] 印第安
        [id-rank-and-file] 行伍
        [id-number-ten] 十号
        [id-emperor] 皇帝
        [id-deuces] 两点
        [id-diplomat] 外交官
        [id-congress] 国会
        [id-busy-aces] 忙碌的A
        [id-corona] 日冕
        [id-red-and-black] 红与黑
        [id-sixty-thieves] 六十大盗
        [id-fortunes-favor] 幸运眷顾
        [id-napoleons-square] 拿破仑方阵
        [id-zebra] 斑马
        [id-alternation] 交替
        [id-american-toad] 美洲蟾蜍
        [id-storehouse] 仓库
        [id-rainbow] 彩虹
        [id-chameleon] 变色龙
        [id-superior-canfield] 高级坎菲尔德
        [id-double-canfield] 双副坎菲尔德
        [id-duchess] 公爵夫人
        [id-acme] 巅峰
        [id-gate] 大门
        [id-eagle-wing] 鹰翼
        [id-spaces] 空格
        [id-blue-moon] 蓝月亮
        [id-maze] 迷宫
        [id-osmosis] 渗透
        [id-betsy-ross] 贝齐·罗斯
        [id-four-seasons] 四季
        [id-grandfathers-clock] 老爷钟
        [id-carpet] 地毯
        [id-peek] 偷看
        [id-pileon] 叠叠乐
        [id-sultan] 苏丹
        [id-windmill] 风车
        [id-royal-cotillion] 皇家舞会
        [id-odd-and-even] 奇与偶
        [id-mount-olympus] 奥林匹斯山
        [id-aces-and-kings] A与K
        [id-captive-queens] 被囚的王后
        [id-fortunes] 财富
        [id-tournament] 锦标赛
        [id-salic-law] 萨利克法
        [id-royal-marriage] 皇家婚礼
        [id-alhambra] 阿尔罕布拉宫
        [id-poker-squares] 扑克方阵
        [id-cribbage-squares] 克里比奇方阵
        [id-napoleons-tomb] 拿破仑墓
        [id-doublets] 翻倍
        [id-union-square] 联合广场
        [id-braid] 辫子
        [id-st-helena] 圣赫勒拿
        [id-backbone] 脊梁
        [id-good-measure] 足量
        [id-perseverance] 毅力
        [id-bisley] 比斯利
        [id-martha] 玛莎
        [id-castles-in-spain] 西班牙城堡
        [id-spanish-patience] 西班牙接龙
        [id-streets-and-alleys] 大街小巷
        [id-somerset] 萨默塞特
        [id-citadel] 城塞
        [id-fortress] 要塞
        [id-chessboard] 棋盘
        [id-stronghold] 堡垒
        [id-canister] 铁罐
        [id-exiled-kings] 流亡的国王
        [id-bristol] 布里斯托尔
        [id-fan] 扇子
        [id-shamrocks] 三叶草
        [id-trefoil] 三叶纹
        [id-scotch-patience] 苏格兰接龙
        [id-house-in-the-wood] 林中小屋
        [id-three-shuffles-and-a-draw] 三洗一抽
        [id-intelligence] 智慧
        [id-bear-river] 熊河
        [id-agnes-sorel] 阿涅丝·索雷尔
        [id-blockade] 封锁
        [id-giant] 巨人
        [id-westhaven] 西港
        [id-nomad] 游牧民
        [id-miss-milligan] 米利根小姐
        [id-agnes-bernauer] 阿格内斯·贝尔瑙尔
        [id-flower-garden] 花园
        [id-king-albert] 阿尔伯特王
        [id-raglan] 拉格伦
        [id-stonewall] 石墙
        [id-northwest-territory] 西北地区
        [id-brigade] 旅团
        [id-sir-tommy] 汤米爵士
        [id-auld-lang-syne] 友谊地久天长
        [id-frog] 青蛙
        [id-colorado] 科罗拉多
        [id-lady-betty] 贝蒂夫人
        [id-puss-in-the-corner] 墙角的猫
        [id-scuffle] 混战
        [id-strategy] 策略
        [id-sly-fox] 狡猾的狐狸
        [id-terrace] 露台
        [id-thieves] 小偷
        [id-diamond-mine] 钻石矿
        [id-wall] 城墙
        [id-valentine] 情人节
        [id-thirteen] 十三
        [id-lady-jane] 简女士
        [id-kings-audience] 觐见国王
        [id-labyrinth] 迷阵
        [id-decade] 十年
        [id-spider-4-decks] 蜘蛛纸牌（四副）
        [id-spider-three-decks] 蜘蛛纸牌（三副）
        [id-open-spider] 明牌蜘蛛纸牌
        [id-russian-spider] 俄罗斯蜘蛛
        [id-double-scorpion] 双副蝎子
        [id-triple-scorpion] 三副蝎子
        [id-double-pyramid] 双副金字塔
        [id-double-golf] 双副高尔夫
        [id-tripeaks-open] 明牌三峰
        [id-triple-yukon] 三副育空
        [id-quadruple-yukon] 四副育空
        [id-chinese-solitaire] 中国接龙
        [id-eighty-thieves] 八十大盗
        [id-triple-canfield] 三副坎菲尔德
        [id-quadruple-canfield] 四副坎菲尔德
        [id-double-montana] 双副蒙大拿
        [id-red-moon] 红月亮
       *[other] { $name }
    }
game-other-names =
    { $id ->
        [id-klondike] 纸牌; 纸牌接龙; 经典纸牌; 经典接龙; 克郎代克
        [id-spider] 蜘蛛接龙; 四色蜘蛛纸牌
        [id-freecell] 空档接龙; 新接龙
        [id-tripeaks] 三峰塔; 三座山
        [id-pyramid] 金字塔纸牌
        [id-monte-carlo] 蒙特卡洛
        [id-montana] 缝隙
        [id-scorpion] 天蝎
        [id-canfield] 甘菲德
        [id-gypsy] 吉卜赛
       *[other] { "" }
    }
game-with-house-rules = { $game }（{ $houseRules }）
game-decks = { $decks }副牌
game-family-and-decks = { $family } · { game-decks }
family-klondike = 克朗代克
family-spider = 蜘蛛纸牌
family-freecell = 空当接龙
family-pairing = 配对
family-golf = 高尔夫
family-yukon = 育空
family-forty-thieves = 四十大盗
family-canfield = 坎菲尔德
family-gypsy = 吉普赛
family-bakers-dozen = 面包师的一打
family-beleaguered-castle = 围城
family-fan = 扇子
family-montana = 蒙大拿
family-numerica = 数序
family-raglan = 拉格伦
family-terrace = 露台
family-other = 其他
house-rule-draw = 翻{ $draw }张
house-rule-passes =
    { $passes ->
        [unlimited] 不限轮数
       *[other] 限{ $passes }轮
    }
house-rule-draw-and-passes = { house-rule-draw }，{ house-rule-passes }
house-rule-no-waste = { $game }没有废牌堆，因此不能自定规则。
house-rule-no-draw = { $game }每次只能翻一张牌。
