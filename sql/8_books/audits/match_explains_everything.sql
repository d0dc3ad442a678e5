-- In each currency, the kept sales plus every order's difference are the books' total.
select currency, sum(if(line = 'books', -amount, amount)) as unexplained
from match_walk
group by currency
having unexplained <> 0
