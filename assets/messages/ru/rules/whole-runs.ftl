whole-runs-goal =
    Очистите стол, собрав { SPELL($runs, gender: "feminine", case: "acc") } { $runs ->
        [one] цепочку
        [few] цепочки
       *[other] цепочек
    } { $start ->
        [king] от короля до туза { $suits }.
       *[other] из тринадцати карт { $order }.
    }
whole-runs-rule =
    По одной карты в дом не идут. Когда верхние тринадцать карт стопки лежат { $order }, { $start ->
        [king] от короля до туза
        [rank] начиная с { FORM($rank, case: "gen") }
       *[any] начиная с любого ранга
    }, их можно разом убрать в дом.
whole-runs-gist =
    собирайте { $suits ->
        [suit] масти целиком
        [alternate] красно-чёрные цепочки
       *[other] полные цепочки
    }
whole-runs-mixed-detail = часть — цепочками
whole-runs-kind =
    для полных цепочек { $order }{ $start ->
        [king] { "" }
        [rank] , начиная с { FORM($rank, case: "gen") }
       *[any] , начиная с любого ранга
    }
refusal-whole-run-only = В дом идёт только готовая цепочка из тринадцати карт.
