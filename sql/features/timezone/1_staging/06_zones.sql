-- The zones that a timestamp may name. Letters with several meanings, like CST and IST, are left out.
-- Grain: one row per name.
with letters (minutes, names) as (
    values
    (-600, 'hst'), (-540, 'akst'), (-480, 'pst akdt'), (-420, 'mst pdt'), (-360, 'mdt'), (-300, 'est cdt'),
    (-240, 'edt'), (0, 'z utc gmt wet'), (60, 'cet mez bst west'), (120, 'cest mesz eet sast'), (180, 'eest'),
    (480, 'awst hkt sgt'), (540, 'jst kst'), (570, 'acst'), (600, 'aest'), (630, 'acdt'), (660, 'aedt'),
    (720, 'nzst'), (780, 'nzdt')
)

select
    unnest(string_split(names, ' ')) as zone_text,  -- in lower case
    minutes,  -- east of UTC, for letters
    null as zone_name  -- for a place
from letters
union all
select lower(name) as zone_text, null as minutes, name as zone_name
from pg_timezone_names()
where contains(name, '/')
