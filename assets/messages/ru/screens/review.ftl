review-title = Разбор
review-impossible = Эту партию нельзя разобрать
review-no-moves = Ходов ещё не было.
review-not-open = Этот разбор уже не активен. Закройте его и откройте снова.
review-no-mistake-there = На этом ходу разбор не отметил ошибки.
review-counts-as-hint = Эта партия ещё идёт. Если вы её продолжите, разбор засчитается как одна подсказка.
review-judged-by-win = Эта цель — почти победа, поэтому ходы оцениваются по шансам выиграть всю партию.
review-won = Вы выиграли.
review-won-detail =
    { $mistakes ->
        [0]
            Разбор не нашёл ошибок{ $lucky ->
                [true] , да и карта шла.
               *[false] .
            }
        [one] { $mistakes } ход добавил лишнего риска.
        [few] { $mistakes } хода добавили лишнего риска.
       *[other] { $mistakes } ходов добавили лишнего риска.
    }
review-unwinnable-detail = На графике — ваши шансы, какими они казались по уже увиденным картам.
review-lost-at = Партия проиграна на ходу { $number }.
review-costliest = Дороже всего обошёлся ход { $number }.
review-slips = Серьёзных ошибок не было, но ход { $number } был неточным.
review-lost-within = Партия проиграна между ходами { $first } и { $last }.
review-lost-within-detail = Какой из них стал решающим, решатель не выяснил.
review-won-until = Перед ходом { $number } партию ещё можно было выиграть.
review-won-until-detail = Дальнейшие позиции решатель оценить не смог.
review-better-was = Лучше было { FORM($move, form: "deed") }.
review-still-winnable = Когда вы остановились, партию ещё можно было выиграть.
review-still-a-chance = Когда вы остановились, шансы ещё были около { $percent }%.
review-unlucky = По видимым картам спасти партию было нельзя.
review-unlucky-detail = Судя по картам, которые вы видели, явно лучших ходов не было.
review-fair-guess = Ход { $number } оказался проигрышным, но риск был разумным.
review-beyond-judging = Разбор не нашёл явных ошибок.
review-beyond-judging-detail = Шансы всю партию были слишком малы, чтобы отличить хорошие ходы от плохих.
review-undecided-detail = Решатель не смог оценить часть позиций и мог пропустить ошибку.
review-pending = Беглый просмотр…
review-provisional = Предварительный вывод
review-changed = Подробный разбор изменил первый вывод.
review-goal-lost-at = Цель упущена на ходу { $number }.
review-goal-lost-within = Цель упущена между ходами { $first } и { $last }.
review-goal-won-until = Перед ходом { $number } цель ещё была достижима.
review-goal-still-winnable = Когда вы остановились, цель ещё была достижима.
review-progress = Оценено ходов: { $done } из { $total }
review-proving = Поиск переломного хода…
review-stop = Стоп
review-continue = Продолжить
review-accuracy = Точность
review-accuracy-meaning = Какую долю шансов на победу сохранили ваши решения. У партии без ошибок — 100%.
review-chart = Шансы на победу
review-goal-chart = Шансы достичь цели
review-chance-unproven = Около { $percent }%, не доказано
review-here = Этот ход
review-moments = Ошибки и везение
review-moment =
    Ход { $number }: { $kind ->
        [lucky] повезло
        [unlucky] не повезло
        [slip] неточность
        [blunder] грубая ошибка
       *[mistake] ошибка
    }
review-change =
    { $rises ->
        [true] +{ $points }%
       *[false] −{ $points }%
    }
review-made =
    { $origin ->
        [automatic] Автоход
        [hinted] По подсказке
        [solver] Ход решателя
        [player] Ваш ход
       *[unknown] Сделанный ход
    }
review-better = Лучше
review-outcome =
    { $wins ->
        [true] Победа
       *[false] Проигрыш
    }
review-goal-outcome =
    { $wins ->
        [true] Успех
       *[false] Неудача
    }
review-luck-of-card =
    { $kind ->
        [lucky] С { FORM($card, case: "ins") } вам повезло: шансы выросли
       *[unlucky] С { FORM($card, case: "ins") } вам не повезло: шансы упали
    } с { $from }% до { $to }%.
review-luck-of-cards =
    { $kind ->
        [lucky] Карты легли удачно: шансы выросли
       *[unlucky] Карты легли неудачно: шансы упали
    } с { $from }% до { $to }%.
review-before-move = Перед ходом <b>{ $number }</b>
review-try-again = Переиграть
review-try-move = Переиграть ход { $number }
review-play-from-here = Играть отсюда
practice-leave = К разбору
practice-start-again = Сначала
practice-not-recorded = Это тренировка: ничего не сохраняется и не засчитывается.
practice-stage =
    { $stage ->
        [looking] Найдите ход лучше отмеченного крестиком.
        [judging] Оцениваем ваш ход…
        [found] Да, этот ход сохраняет шансы. Можете играть дальше.
        [missed] Этот ход тоже снижает шансы.
        [same] Именно так вы и пошли в партии.
        [unsure] Решатель не может сказать, лучше ли этот ход.
        [won] На этот раз вы выиграли.
       *[playing] Игра с хода { $number }.
    }
accuracy-whole =
    { $games ->
        [1] { $percent }% в одной разобранной партии
        [one] В среднем { $percent }% в { $games } разобранной партии
       *[other] В среднем { $percent }% в { $games } разобранных партиях
    }
accuracy-with-latest =
    В среднем { $percent }% в { $games } { $games ->
        [one] разобранной партии
       *[other] разобранных партиях
    } и { $latestPercent }% в последних { $latest }
accuracy-point =
    { $games ->
        [1] { $date }
       *[other]
            { $games } { $games ->
                [one] партия
                [few] партии
               *[other] партий
            } с { $date }
    }: { $percent }%
