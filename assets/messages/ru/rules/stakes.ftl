stakes-rule = Игра идёт на условные деньги. Расклад стоит { $stake }, а каждая карта в доме возвращает { $perCard }, так что для прибыли нужно собрать { count-cards-acc }.
stakes-detail = на ставку
stakes-trait = игра на условные деньги
stakes-none-trait = игра на очки
