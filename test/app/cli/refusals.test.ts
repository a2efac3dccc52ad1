import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProgram } from '../../../app/cli/program.ts';
import { folderWith } from './folder.ts';

const FILES = {
  'plain.txt': '...\n...\n',
  'ragged.txt': '...\n..\n',
  'cut.map': 'type octile\nheight 3\nwidth 2\nmap\n..\n',
  'fake.gridway': 'not a database',
  'pairs.csv': 'from_x,from_y,to_x,to_y\n0,0,one,1\n',
  'points.csv': 'name,x,y\na,0,0\nb,50,0\n',
};

test.each([
  ['rout yard.txt', /rout: no such command or file/],
  ['serve absent.map', /absent\.map: no such file/],
  ['route', /missing required argument 'map'/],
  ['route yard.txt --neighbors 4', /unknown option.*--neighbours/],
  ['route absent.map', /absent\.map: no such file/],
  ['route ragged.txt', /ragged\.txt.*line 2/],
  ['route cut.map', /cut\.map.*rows/],
  ['route fake.gridway', /fake\.gridway.*Gridway map/],
  ['route plain.txt --to 1,1', /plain\.txt: give --from/],
  ['route yard.txt --to 9,0', /yard\.txt: --to 9,0 is outside the map, which is 9x4/],
  ['route yard.txt --via -1,0', /--via -1,0 is outside/],
  ['route yard.txt --to 1.5,0', /whole numbers/],
  ['route plain.txt --from 1, --to 1,1', /--from 1, is not X,Y/],
  ['route yard.txt --to 1,1 --coordinates lonlat', /no place on Earth/],
  ['route yard.txt --cost .=0', /above 0/],
  ['route yard.txt --cost .=NaN', /above 0/],
  ['route yard.txt --cost lava=2', /no terrain is named "lava"; it has ground/],
  ['route yard.txt --profile van', /no profile is named "van"/],
  ['route yard.txt --turn-cost -1', /--turn-cost/],
  ['route yard.txt --neighbours 6', /4, 8, 16, 32/],
  ['route yard.txt --algorithm jps --weight 2', /--weight is for/],
  ['route yard.txt --threshold 9', /--threshold does not apply/],
  ['route yard.txt --format gpx', /no place on Earth/],
  ['route yard.txt -o nowhere/route.json', /nowhere\/route\.json: no such file or folder/],
  ['route yard.txt -o route.kml', /route\.kml: this command writes no \.kml files: give --format json\|csv/],
  ['info yard.txt -o info.csv', /writes no \.csv files/],
  ['serve --port 0 --library yard.txt/maps', /maps: no such file or folder/],
  ['serve --port 0 --library yard.txt', /yard\.txt: a file of that name is in the way/],
  ['prepare fake.gridway --algorithm dfs', /hpa, auto, astar, jps/],
  ['new lot.gridway --size 9x5 --seed 3', /--seed is for --generate/],
  ['serve . --port 0 --library maps', /is a folder/],
  ['reach yard.txt --bands 3', /--bands is for .* give --max-cost/],
  ['new big.gridway --size 100001x5', /1 to 100000/],
  ['import yard.txt yard.db', /must end in \.gridway/],
  ['import ragged.txt out.gridway', /ragged\.txt.*line 2/],
  ['export yard.txt out.doc', /out\.doc.*\.map/],
  ['edit yard.txt --rect 0,0,1,1 --terrain wall', /only a \.gridway file/],
  ['edit absent.gridway --rect 0,0,1,1 --terrain wall', /absent\.gridway: no such file/],
  ['edit fake.gridway --rect 0,0,0,1 --terrain wall', /at least 1/],
  ['batch yard.txt pairs.csv', /pairs\.csv.*line 2/],
  ['batch yard.txt pairs.csv -o out.csv', /pairs\.csv.*line 2/],
  ['matrix yard.txt points.csv', /points\.csv.*line 3/],
  ['reach yard.txt --format csv', /give --max-cost/],
])('%s gets one line, status 2, and leaves no file', async (command, cause) => {
  const { run, path } = folderWith(FILES);
  const { status, stdout, stderr } = await run(command);
  expect(stderr).toMatch(/^gridway: .*\n$/);
  expect(stderr).toMatch(cause);
  expect([status, stdout, readdirSync(path).length]).toEqual([2, '', Object.keys(FILES).length + 1]);
});

test('--help lists every command, and each has its own', async () => {
  const { ok } = folderWith();
  const help = await ok('--help');
  for (const command of createProgram([]).commands) expect(help).toMatch(`\n  ${command.name()} `);
  expect(await ok('route --help')).toMatch(/Rules:[^]*--turn-cost[^]*Search:/);
});
