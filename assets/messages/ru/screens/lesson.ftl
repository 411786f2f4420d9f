lesson-offer = { $game }: впервые?
lesson-offer-take = Пройти урок
lesson-offer-decline = Спасибо, не нужно
lesson-offer-spoken = Впервые играете в пасьянс «{ $game }»? Под столом предложен урок.
lesson-offer-region = Предложение урока
lesson-title = Урок: { $game }
lesson-practice = Учебный расклад, не в зачёт
lesson-progress = Шаг { $step } из { $steps }
lesson-start-title = Цель и стопки
lesson-length =
    { $count ->
        [1] Вы сделаете один ход.
       *[other]
            Вы сделаете { SPELL($count) } { $count ->
                [one] ход
                [few] хода
               *[other] ходов
            }, по одному каждого вида.
    }
lesson-relative-title = Если вы знаете пасьянс «{ $relative }»
lesson-relative =
    Пасьянс «{ $game }» раскладывается так же, но { $count ->
        [1] с одним отличием
       *[other] есть отличия
    }:
lesson-relative-same = У пасьянса «{ $game }» почти те же правила.
lesson-difference = { CAPITALISE($trait) }
lesson-end-title = Можно играть
lesson-rest = Полезно знать:
lesson-end = Если застрянете, «Подсказка» предложит ход и объяснит его. Правила можно держать открытыми рядом со столом.
lesson-skill =
    { $skill ->
        [choice] Выбор базового ранга
        [build] На поле
        [home] В дом
        [discard] Снятие карт
        [set] Набор побольше
        [alone] Карта без пары
        [bottom] Нижняя карта
        [group] Несколько карт сразу
        [cell] В ячейку
        [fromCell] Из ячейки
        [reserve] Резерв
        [draw] Колода
        [waste] Сброс
        [refill] Когда стопка кончится
        [space] Пустое место
        [takeBack] Обратно из дома
        [buriedDraw] Карта из глубины
        [turnOver] Когда колода кончится
       *[redeal] Пересдача
    }
lesson-rule =
    { $skill ->
        [set] Вместе можно снять и больше двух карт, если они образуют набор.
        [alone] Карта, которой не нужна пара, снимается одна.
        [bottom] Свободной картой внизу стопки играют так же, как верхней.
        [fromCell] Карту можно взять из ячейки, как только она куда-нибудь подойдёт. Это освободит место для другой.
       *[waste] Верхней картой сброса играют как любой другой. После этого освобождается карта под ней.
    }
lesson-later =
    { $count ->
        [1] Через ход…
       *[other]
            Через { $count } { $count ->
                [one] ход
                [few] хода
               *[other] ходов
            }…
    }
lesson-other-deal = В другом раскладе…
lesson-task = Ваш ход: { FORM($move, form: "deed") }.
lesson-gesture =
    { $gesture ->
        [transfer] Перетащите карту или щёлкните по ней.
        [group] Возьмите эту карту, и лежащие на ней пойдут следом.
        [pair] Щёлкните по одной, затем по другой.
        [set] Щёлкните по обведённым картам.
        [ends] Щёлкните по первой из них, затем по последней.
        [stock] Для этого щёлкните по колоде.
       *[redeal] Щёлкните по обведённому месту.
    }
lesson-other-move = Так ходить можно, но этот шаг — о другом ходе.
lesson-done = Отлично!
lesson-back = Назад
lesson-next = Далее
lesson-skip = Пропустить
lesson-show = Повторить
lesson-whole = Весь урок
lesson-play = Играть
pile-label =
    { $kind ->
        [tableau] Поле
        [foundation]
            { $count ->
                [1] Дом
               *[other] Дома
            }
        [cell]
            { $count ->
                [1] Ячейка
               *[other] Ячейки
            }
        [reserve] Резерв
        [waste] Сброс
        [discards] Отбой
       *[stock] Колода
    }
