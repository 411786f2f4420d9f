settings-title = 设置
settings-play = 操作
settings-clicks = 移牌方式
settings-clicks-play = 单击
settings-clicks-select = 先选后放
settings-clicks-double = 双击
settings-clicks-help =
    { $mode ->
       *[play] 单击把牌移到最合适的位置。
        [select] 单击选牌，再单击放下；双击直接出牌。
        [double] 双击才会把牌移到最合适的位置。
    }右键单击可收牌。
settings-auto-move = 自动收牌
settings-auto-move-off = 关
settings-auto-move-safe = 安全时
settings-auto-move-always = 始终
settings-auto-move-help =
    { $mode ->
        [off] 每张牌都由你自己收。
       *[safe] 其他牌不再需要某张牌时，自动收起它。
        [always] 能收的牌立即收起，即使之后可能用到。
    }
settings-timed-score = 计时计分
settings-timed-score-help = 在克朗代克类游戏中，耗时会扣分，速胜有奖励。
settings-left-handed = 左手布局
settings-left-handed-help = 把牌库放到另一侧。
settings-layout-picture = 当前布局的效果
settings-solver = 发牌与辅助
settings-deals = 新牌局
settings-deals-random = 随机
settings-deals-winnable = 有解
settings-deals-help = 除“随机”外，只会发出求解器已经赢过的牌局。{ $measure }
settings-motion = 动画与声音
settings-speed = 动画速度
settings-speed-relaxed = 悠闲
settings-speed-normal = 正常
settings-speed-fast = 快速
settings-speed-instant = 瞬间
settings-speed-less-motion = 系统已开启“减弱动态效果”，牌会瞬间移动。
settings-celebration = 获胜动画
settings-celebration-help = 单击或按任意键可跳过。
settings-celebration-still = 牌瞬间移动时不播放。
settings-celebration-varied = 每次不同
settings-celebration-trail = 弹跳拖影
settings-celebration-fireworks = 烟花
settings-celebration-rosette = 花环
settings-celebration-ribbon = 彩带
settings-celebration-house = 纸牌屋
settings-celebration-none = 不播放
settings-sound = 声音
settings-sound-help = 纸牌落在绒布上的轻响。
settings-volume = 音量
settings-try = 试一试
settings-try-win = 预览获胜
settings-display = 显示
settings-language = 语言 (Language)
settings-language-system = 跟随系统
language-model-made = 本译文由AI模型生成，可能存在错误。
language-unloaded = 无法加载该语言，请重新启动Baize。
settings-size = 界面大小
settings-size-help = 调整文字、按钮和面板。纸牌始终铺满牌桌。
settings-size-auto = 自动
settings-size-now = 界面大小：{ $size }
settings-theme = 主题
settings-theme-system = 跟随系统
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-clock = 显示计时
settings-clock-help = 隐藏后仍会计时。
settings-score = 显示得分
settings-score-help = 实时显示得分，或金额与余额。
settings-collection = 显示收集内容
settings-collection-help = 成就，以及游戏库中的标记、旅程和推荐。
settings-statistics = 显示统计
settings-statistics-help = 隐藏后仍会记录战绩。
