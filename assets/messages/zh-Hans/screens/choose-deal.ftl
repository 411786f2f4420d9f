choose-deal-title = 选局：{ $game }
choose-deal-confirm = 发牌
choose-deal-field = 牌局编号或代码
choose-deal-random = 随机
choose-deal-numbers =
    { $microsoft ->
        [true] 编号与微软空当接龙一致。
       *[false] 编号相同，发的牌就相同。
    }
choose-deal-coded = { $variant }，第{ $deal }局。
choose-deal-borrowed-rules = 代码中的规则只用于本局，你自己的规则不变。
choose-deal-bad-number =
    请输入1到{ $most }的整数{ $hasNegatives ->
        [true] ，或-1、-2。
       *[false] 。
    }
choose-deal-on-table = 当前牌局
choose-deal-copy = 复制代码
choose-deal-displaced = 走第一步之前，可以用“撤销”找回未完成的{ $game }。
choose-deal-draw = 每次翻牌张数
choose-deal-draw-usual = 通常为{ $usual }张。
choose-deal-passes = 牌库轮数
choose-deal-passes-choice =
    { $passes ->
        [unlimited] 不限
       *[other] { $passes }
    }
choose-deal-passes-usual =
    { $passes ->
        [unlimited] 通常不限。
       *[other] 通常为{ $passes }轮。
    }
choose-deal-rules-note =
    { $changed ->
        [true] 自定规则在更改前一直有效，战绩单独记录。
       *[false] 这是标准规则，更改后即按自定规则进行。
    }
