-- What each status says about the money.
-- Grain: one row per status cell.
with spellings as (
    select distinct status as written_status from stg_cells
),

doubtful as (
    select string_agg(word, '|') as pattern from doubtful_status_words
)

select
    spellings.written_status,  -- the cell
    lower(clean_cell(spellings.written_status)) as status,  -- in lower case
    list_contains(setting('refund_statuses'), status) as is_refund_status,  -- it makes the amount negative
    status = '' or regexp_matches(regexp_replace(status, '[_-]', ' ', 'g'), doubtful.pattern)
        as sounds_doubtful  -- blank, or like money going back or never arriving
from spellings
cross join doubtful
