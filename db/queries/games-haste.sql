-- Whether a player's mistakes come with haste: the points lost a turn, by the time that the turn took.
-- param player=you
select case when time_taken < 15 then '1: under 15 seconds'
            when time_taken < 60 then '2: under a minute'
            when time_taken < 180 then '3: under three minutes'
            else '4: longer' end as took,
       count(*) as turns, round(avg(loss), 1) as loss, count(case when time_left < 0 then 1 end) as in_overtime
from public.turns
where player = :player and time_taken is not null and loss is not null
group by took
order by took
