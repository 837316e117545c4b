# Generated from sdk/src/data/ghostline_leaderboard.ts. Edit that file, not this one.
## A page of the best times on one course and class, as [signal GhostlineClient.leaderboard_received] gives it.
extends RefCounted
class_name GhostlineLeaderboard

## Empty, or a sentence that says why there is no page.
var error: String = ""
## The [member GhostlineCourse.course_name].
var course_name: String = ""
## Counts the changes to the course on this server, from 1. Each revision has its own times. It is 0 until somebody has raced it.
var revision: int = 0
## The class, or "" for the course's own tuning.
var racer_class: String = ""
## False for times that the referee only watched, as on a course with no tuning. They have a leaderboard of their own.
var enforced: bool = false
## How many players have a time, on all pages.
var total: int = 0
## The page, fastest first.
var entries: Array[GhostlineBestTime] = []
## This player's line, on whichever page it is, or null.
var own: GhostlineBestTime = null
