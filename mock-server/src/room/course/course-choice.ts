import type { Course } from '../../course/course.js';
import { Refusal } from '../../protocol/errors.js';
import { checkSameCourse, chooseCourse } from '../intake/course-intake.js';
import type { Member } from '../member.js';
import type { RoomOptions } from '../options.js';
import type { Roster } from '../roster.js';
import { type Level, levelDifference } from './level.js';

interface Named {
  name: string;
  byHost: boolean;
}

/** Which course a room races next: the one that its host or the playlist names, or else the one that most people have. */
export class CourseChoice {
  level: Level;
  /** The name of `level`. Games may call one level by different names. */
  private levelName: string;
  private named: Named | null = null;
  /** Named during a race, for the one after it. */
  private namedAhead: Named | null = null;
  /** When the wait for those who load began. */
  changedAt = 0;
  /** Whether another course has been loaded or named since the last race. */
  private isMoving = false;
  private playlistIndex = 0;

  constructor(
    first: Level,
    private readonly roster: Roster,
    private readonly options: RoomOptions,
  ) {
    this.level = first;
    this.levelName = first.course.name;
  }

  get name(): string {
    return this.named?.name ?? this.levelName;
  }

  get isNamed(): boolean {
    return this.named !== null;
  }

  /** False while nobody has loaded the course that was named. */
  get isKnown(): boolean {
    return this.name === this.levelName;
  }

  /** A game that cannot be asked to load a course enters the playlist at the one that it has. */
  openPlaylist(canBeAsked: boolean): void {
    const { playlist } = this.options;
    if (playlist.length === 0) return;
    this.playlistIndex = canBeAsked ? 0 : Math.max(0, playlist.indexOf(this.levelName));
    this.named = this.playlistEntry();
  }

  /** Refuses a newcomer whose course the room neither races nor is on its way to. */
  check(outline: Course, layout: number): void {
    if (!this.isKnown) {
      if (outline.name === this.name) return;
      throw new Refusal('course_mismatch', `This room races "${this.name}" next, not "${outline.name}". Load that.`);
    }
    const held = this.named ? [] : this.voters.map(({ level }) => level);
    if (this.match([this.level, ...held], outline, layout)) return;
    checkSameCourse({ ...this.level.course, name: this.levelName }, outline, this.options);
    const difference = levelDifference(this.level, outline, layout, this.options);
    throw new Refusal('course_mismatch', `Course "${outline.name}" differs from the room's: ${difference}.`);
  }

  /** The level that a game has. Throws if the server cannot race it. */
  levelOf(outline: Course, layout: number): Level {
    const known = this.match([this.level, ...this.roster.all.map(({ level }) => level)], outline, layout);
    if (!known) return { course: chooseCourse(outline, this.options), layout };
    known.layout ||= layout;
    return known;
  }

  /** A newcomer that can be asked for the room's course does not bring the room round to its own. */
  welcome(member: Member, canBeAsked: boolean): void {
    member.hasSay = !canBeAsked || (this.isKnown ? member.level === this.level : member.courseName === this.name);
    this.mark(member);
  }

  /** Returns what is wrong with the name, or null. */
  nameByHost(name: string, isRacing: boolean, now: number): string | null {
    if (this.options.courses?.every((course) => course.name !== name)) {
      return `This server does not have the course "${name}". Export it to the server's --courses folder.`;
    }
    if (name !== this.name) this.changedAt = now;
    this.namedAhead = isRacing ? { name, byHost: true } : null;
    if (!isRacing) this.named = { name, byHost: true };
    return null;
  }

  /** Gives up on a course that the host named and nobody has loaded. Returns whether there was one. */
  dropUnknownName(): boolean {
    if (this.isKnown || !this.named?.byHost) return false;
    this.named = null;
    return true;
  }

  /** Follows what the members have loaded. Returns the course to race if that is another now, or else null. */
  review(now: number): Course | null {
    const { named } = this;
    const voters = this.voters.filter(({ courseName }) => !named || courseName === named.name);
    const level = this.mostHeld(voters) ?? this.level;
    const names = voters.filter((voter) => voter.level === level).map(({ courseName }) => courseName);
    const name = names.includes(this.levelName) ? this.levelName : (names[0] ?? this.levelName);
    const hasChanged = level !== this.level || name !== this.levelName;
    this.level = level;
    this.levelName = name;
    const isAstir = hasChanged || !this.isKnown || voters.some((voter) => voter.level !== level || voter.hasRebuilt);
    if (hasChanged || (isAstir && !this.isMoving)) this.changedAt = now;
    this.isMoving ||= isAstir;
    for (const member of this.roster.all) this.mark(member);
    if (!hasChanged) return null;
    return name === level.course.name ? level.course : { ...level.course, name };
  }

  /** Notes whether the member is still to load the course. One with no level at all may just have gone to a menu. */
  mark(member: Member): void {
    const lacksCourse = member.level !== this.level || !this.isKnown;
    member.isLoading = member.isUnloaded ? this.isMoving : lacksCourse;
  }

  /** For a member whom the race leaves behind. */
  explainLack({ level, courseName }: Member): string {
    const difference =
      courseName === this.name && levelDifference(this.level, level.course, level.layout, this.options);
    if (difference) return `Course "${courseName}" differs from the room's: ${difference}. Update your build.`;
    return `The room races "${this.name}", which your game has not loaded: it has "${courseName}". Check that your build has that course.`;
  }

  endRace(): void {
    this.isMoving = false;
    this.playlistIndex++;
    this.named = this.namedAhead ?? this.playlistEntry();
    this.namedAhead = null;
  }

  /** One who is away may be loading, or gone. Spectators decide only among themselves. */
  private get voters(): Member[] {
    const { people, spectators } = this.roster;
    return (people.length > 0 ? people : spectators).filter((member) => member.hasSay && !member.away);
  }

  private mostHeld(voters: Member[]): Level | undefined {
    const votes = new Map<Level, number>();
    for (const voter of voters) {
      votes.set(voter.level, (votes.get(voter.level) ?? 0) + (voter === this.roster.host ? 1.5 : 1));
    }
    return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0];
  }

  private match(levels: Level[], outline: Course, layout: number): Level | undefined {
    return [...new Set(levels)].find((level) => !levelDifference(level, outline, layout, this.options));
  }

  private playlistEntry(): Named | null {
    const { playlist } = this.options;
    const name = playlist[this.playlistIndex % playlist.length];
    return name === undefined ? null : { name, byHost: false };
  }
}
