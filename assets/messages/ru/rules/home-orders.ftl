course-written =
    { $suits }, в порядке { LIST($ranks, style: "narrow") }{ $isOpen ->
        [true] , продолжая с первой карты дома
       *[false] { "" }
    }
course-there-and-back =
    { $suits }, от { FORM($first, case: "gen") } вверх до { FORM($last, case: "gen") }, а затем от { ATTRIBUTE($last, "gender") ->
        [feminine] второй
       *[masculine] второго
    } { FORM($last, case: "gen") } вниз до { FORM($first, case: "gen") }
foundations-order-ends =
    { $repeats ->
        [true] Порядок повторяется, пока в стопке не окажется { count-cards }.
       *[false] В собранной стопке { count-cards }.
    }
foundations-order-repeats-freely = Порядок повторяется, пока хватает карт.
foundations-order-detail = необычный порядок
foundations-whole =
    { $foundations ->
        [1] Следующий дом
       *[other] Каждый из остальных { SPELL($foundations, case: "gen") }
    } принимает с поля только готовую цепочку, целиком за один ход: { $course }.
foundations-reversible = Все их можно собирать и по убыванию: направление для всех задаёт первая карта, доложенная в любой из них.
foundations-reversible-detail = направление на выбор
foundations-kind-reversible = { $suits }, все по возрастанию или все по убыванию, на выбор
prompt-direction = Первая карта, доложенная в дом, решит, пойдут все дома вверх или вниз.
building-keeps-direction = На одиночную карту можно класть в любую сторону, но стопка из двух и более карт сохраняет направление.
building-keeps-direction-trait = карты кладут { $order }, в стопке — в одну сторону
refusal-turns-back = Стопку нужно продолжать в том же направлении.
foundations-distinct-suits = { CAPITALISE(FORM($rank, form: "plural")) }, с которых они начинаются, должны быть разных мастей.
own-suit-rule = В дом идут только { $suit }. Начать его можно с любой из этих карт, а дальше он собирается по возрастанию.
own-suit-idle = На { $suit } эти правила не распространяются: они идут только в дом, и класть на них ничего нельзя.
own-suit-gist = добудьте { $suit } и соберите остальные масти
own-suit-kind = только для { FORM($suit, case: "gen") }
place-suit = { CAPITALISE($suit) }
refusal-suit-goes-home = { CAPITALISE($suit) } идут только в дом.
refusal-misfit-of-other-suits = Эта карта туда не подходит.
