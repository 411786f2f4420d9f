goal-foundations =
    { $foundations ->
        [1] дом
       *[other] { count-foundations }
    }
goal-all-home = Перенесите все карты в { goal-foundations }.
goal-all-home-from-aces = Перенесите все карты в { goal-foundations }, собирая каждый от туза до короля { $suits }.
goal-clear-tableau = Очистите поле, перенеся его карты в { the-foundations }. Карты в других местах не важны.
goal-clear-stock = Израсходуйте колоду: партия выиграна, как только сдана её последняя карта.
goal-runs = Разложите все карты на поле в { count-piles-acc }, каждую от короля до туза { $suits }.
goal-clear-waste = Найдите место каждой карте: партия выиграна, когда колода и сброс пусты.
goal-suits-and-home = Перенесите все { $suit } в дом, а каждую из остальных мастей соберите на поле в стопку от короля до туза.
goal-fill-homes =
    Соберите в { $foundations ->
        [1] доме
       *[other] домах
    } { count-cards-acc }. Остальные не важны.
goal-fill-homes-kings = Короли в дом не идут, поэтому король, попавший на поле, остаётся там навсегда.
goal-ranks = Разложите карты в тринадцать стопок, по четыре карты одного ранга в каждой.
goal-ranks-finished = Стопка со всеми четырьмя картами ранга собрана, и разбирать её нельзя.
goal-all-home-trait = убрать нужно все карты
goal-clear-tableau-trait = очистить нужно только поле
goal-clear-stock-trait = для победы нужно израсходовать колоду
goal-runs-trait = собранные цепочки остаются на поле
goal-clear-waste-trait = для победы нужно выложить все карты колоды
goal-suits-trait = собранные масти остаются на поле
goal-fill-homes-trait = часть карт в дом не идёт
goal-ranks-trait = для победы нужно разложить карты по рангам

## A $deed is accusative, after «за».

count-points =
    { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
score-rule = Вы получаете { count-points } за { $deed }.
score-rule-with-turns = Вы получаете { count-points } за { $deed }, а также { $perTurn } за каждую открытую на поле карту.
score-win-bonus = Победа добавляет { $bonus } минус 1 за каждый сделанный ход.
score-all-home = каждую карту, отправленную в дом
score-clear-tableau = каждую карту, снятую с поля
score-clear-stock = каждую карту, вышедшую из колоды
score-runs = каждую карту, уложенную по порядку на короля в основании стопки
score-clear-waste = каждую карту, выложенную из сброса
score-fill-homes = { score-all-home }
score-suits = каждую карту, уложенную по порядку и в масть на короля в основании стопки
score-suits-and-home = каждую карту, отправленную в дом или уложенную по порядку на своего короля
score-ranks = каждую карту в собранной стопке
refusal-finished-pile = Эта стопка уже собрана.
