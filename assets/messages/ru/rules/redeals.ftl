redeal-unlimited = Пересдавать можно сколько угодно.
redeal-limited = Пересдать можно { count-times }.
redeal-regroup = Стопки собирают слева направо и, не тасуя, снова раскладывают по четыре карты. Порядок карт сохраняется, поэтому левее первой стопки, в которой не четыре карты, ничего не меняется.
redeal-shuffle = Карты поля тасуют и снова раскладывают по три.
redeal-rotate = Нижняя карта каждой стопки перекладывается наверх.
redeal-gather = Стопки собирают справа налево и, не тасуя, снова сдают по кругу по одной карте.
redeal-restock = Карты поля тасуют вместе с колодой и заново заполняют стопки слева направо, пока хватает карт.
redeal-sweeps = Стопки собирают слева направо, каждую с верхней карты, и не тасуют. Сдают змейкой, каждый раз пропуская стопку, с которой начался прошлый ряд; открыта только первая карта ряда. Оставшиеся карты кладут открытыми по кругу на все стопки, кроме первой, а затем открывают все верхние карты.
redeal-peel = Карты снимают по одной, от верха последней стопки до низа первой, и, не тасуя, снова сдают по кругу с первой стопки.
redeal-detail =
    { $count ->
        [unlimited] пересдачи без лимита
        [one] { SPELL($count, gender: "feminine") } пересдача
        [few] { SPELL($count, gender: "feminine") } пересдачи
       *[other] { SPELL($count, gender: "feminine") } пересдач
    }
redeal-regroup-trait = { redeal-detail } (по четыре карты, без тасовки)
redeal-shuffle-trait = { redeal-detail } с тасовкой
redeal-rotate-trait = { redeal-detail } снизу наверх
redeal-gather-trait = { redeal-detail } без тасовки
redeal-restock-trait = { redeal-detail } с тасовкой вместе с колодой
redeal-sweeps-trait = { redeal-detail } (змейкой, без тасовки)
redeal-peel-trait = { redeal-detail } в обратном порядке
redeal-none-trait = без пересдач
refusal-no-redeals = В этом пасьянсе нет пересдач.
refusal-no-redeals-left = Пересдач не осталось.
refusal-redeal-changes-nothing = Пересдача ничего не изменит: сначала сделайте ход.
