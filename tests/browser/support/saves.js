// Saves to begin from.

/** A save with every sky and boss open, on Easy. */
export const VETERAN = `space-escape-save 2
setting difficulty 0
progress reached=farm,harvester,marsh,lamplighter,storm,thunderhog,fair,ringmaster,orbit,moon-sow,aurora,tusker taught=1
end
`;

/** @type {(route: string) => string} The same, with a run to continue at a sky's boss. */
export const atBoss = (route) => VETERAN.replace("end\n", `checkpoint score=90000 ticks=12000 kills=300 seed=11 rules=2 id=7 hearts=5 boss=1 difficulty=easy route=${route} upgrades=fork,needle\nend\n`);
