osmosis-first = Cada base reúne un palo. La primera admite las cartas del suyo en cualquier orden.
osmosis-others = Las demás se empiezan una tras otra, cada una con una carta del valor inicial. Solo admiten una carta si ya hay otra de su valor en la base anterior.

osmosis-gist = reúne cada palo tras los pasos del anterior
osmosis-kind = que siguen cada una a la anterior

refusal-osmosis-order = Las bases deben empezarse en orden.
refusal-osmosis-rank = Ese valor debe estar antes en la base anterior.
