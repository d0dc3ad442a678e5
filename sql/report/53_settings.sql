-- Assumptions: settings
-- These settings differ from the defaults.
select
    name as "Setting",
    if(value = [], '(none)', array_to_string(value, ', ')) as "This run",
    nullif(array_to_string(default_value, ', '), '') as "Default"
from chosen_settings
where is_departure
order by name
