BEGIN TRANSACTION;
CREATE TABLE admissions (
	proof VARCHAR NOT NULL,
	used_at DOUBLE NOT NULL,
	PRIMARY KEY (proof)
);
INSERT INTO "admissions" VALUES('MwapQVmYXWZW0vWzdW',1800000206.0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE "expired_links" (
	game_id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	CONSTRAINT pk_expired_links PRIMARY KEY (game_id),
	CONSTRAINT fk_expired_links_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "expired_links" VALUES('expired00000000000','club00000000000000');
CREATE TABLE forwards (
	old_id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	PRIMARY KEY (old_id),
	CONSTRAINT fk_forwards_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "forwards" VALUES('joined000000000000','club00000000000000');
CREATE TABLE game_visits (
	device VARCHAR NOT NULL,
	target_id VARCHAR NOT NULL,
	seen_at DOUBLE NOT NULL,
	forgotten BOOLEAN NOT NULL,
	CONSTRAINT pk_game_visits PRIMARY KEY (device, target_id),
	CONSTRAINT fk_game_visits_target_id FOREIGN KEY(target_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_visits" VALUES('3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','teams0000000000000',1800000205.0,0);
CREATE TABLE "games" (
	id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	rules JSON NOT NULL,
	names JSON NOT NULL,
	shuffled BOOLEAN NOT NULL,
	language VARCHAR NOT NULL,
	creator VARCHAR NOT NULL,
	pen VARCHAR NOT NULL,
	version INTEGER NOT NULL,
	length INTEGER NOT NULL,
	over BOOLEAN NOT NULL,
	result_id VARCHAR,
	created_at DOUBLE NOT NULL,
	played_at DOUBLE NOT NULL,
	zone VARCHAR,
	pen_moved_at_length INTEGER,
	pen_moves INTEGER NOT NULL,
	stale_before INTEGER NOT NULL,
	table_id VARCHAR NOT NULL,
	advanced_at DOUBLE NOT NULL,
	written_at DOUBLE,
	draw_id VARCHAR,
	table_number INTEGER,
	import_id VARCHAR,
	abandoned BOOLEAN DEFAULT 0 NOT NULL,
	everyone BOOLEAN DEFAULT 0 NOT NULL,
	pen_requests JSON DEFAULT '[]' NOT NULL,
	round_version INTEGER DEFAULT '0' NOT NULL,
	coach BOOLEAN DEFAULT 0 NOT NULL,
	edition INTEGER NOT NULL,
	start_key VARCHAR,
	CONSTRAINT pk_games PRIMARY KEY (id),
	CONSTRAINT fk_games_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('dice00000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Liam"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',30,27,1,'result000000000000',1800000001.0,1800000031.0,NULL,NULL,0,27,'1cJZJk2EyUvGMVyTt0',1800000029.0,1800000029.0,NULL,NULL,NULL,0,0,'[]',26,0,3,NULL);
INSERT INTO "games" VALUES('skyjo0000000000000','group0000000000000','skyjo','{"limit": 50}','["grace", "Lee", "Zoe"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',8,6,1,'Lg2Oiim9UnIq3Zbs5M',1800000032.0,1800000044.0,NULL,NULL,0,6,'1cJZJk2EyUvGMVyTt0',1800000044.0,1800000044.0,NULL,NULL,NULL,0,0,'[]',6,0,3,NULL);
INSERT INTO "games" VALUES('tarot0000000000000','group0000000000000','tarot','{"deals": 0, "misere": true}','["Grace", "Liam", "Zo\u00e9", "\u0639\u0644\u064a", "No\u00e9", "Eve"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',8,7,1,'P0NUgXflS1ab3YB33r',1800000045.0,1800000059.0,NULL,NULL,0,7,'1cJZJk2EyUvGMVyTt0',1800000057.0,1800000057.0,NULL,NULL,NULL,0,0,'[]',6,0,3,NULL);
INSERT INTO "games" VALUES('house0000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Zo\u00e9"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4',11,10,0,'if1rdFOsAazOI7H6UX',1800000060.0,1800000080.0,NULL,10,1,11,'1cJZJk2EyUvGMVyTt0',1800000072.0,1800000072.0,NULL,NULL,NULL,0,0,'[]',7,0,3,NULL);
INSERT INTO "games" VALUES('misplayed000000000','pair00000000000000','skyjo','{"limit": 1}','["Cleo", "Dan"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',3,2,1,'uncounted000000000',1800000087.0,1800000091.0,NULL,NULL,0,2,'k3dPuEBtPoR5UkEpFx',1800000089.0,1800000089.0,NULL,NULL,NULL,0,0,'[]',1,0,3,NULL);
INSERT INTO "games" VALUES('taken0000000000000','pair00000000000000','points','{"preset": "custom", "title": "", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','["Cleo", "Dan"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',6,4,0,'aSQUyGoNVun9vRHkqq',1800000098.0,1800000168.0,NULL,3,2,6,'k3dPuEBtPoR5UkEpFx',1800000165.0,1800000165.0,NULL,NULL,NULL,0,0,'[]',6,0,3,NULL);
INSERT INTO "games" VALUES('teams0000000000000','club00000000000000','points','{"preset": "custom", "title": "Cards", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','[["Grace", "Zo\u00e9"], ["Liam", "No\u00e9"]]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',4,3,0,'OZ5QHI904mNaF15od8',1800000174.0,1800000181.0,'Europe/Paris',NULL,0,3,'s9qwigyEGkTNizFpJW',1800000179.0,1800000179.0,NULL,NULL,NULL,0,1,'[]',3,0,3,NULL);
INSERT INTO "games" VALUES('rolled000000000000','club00000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Ann", "Bob"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',7,5,0,'wEL9lf1JIDVTrLRlzM',1800000182.0,1800000193.0,'Europe/Paris',NULL,0,6,'4XLhfG5YLXClA5VeYq',1800000191.0,1800000191.0,NULL,NULL,NULL,0,1,'[{"number": 7, "device": "a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4", "name": "Zo\u00e9", "until": 1800000328.0, "length": 5, "noticed": false, "refused": false}]',5,1,3,NULL);
INSERT INTO "games" VALUES('drawn0000000000000','club00000000000000','skyjo','{"limit": 100}','["Di", "Cy", "Ed"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','',0,0,0,'GUVVEzUV9pO62Bq3hc',1800000196.0,1800000196.0,'Europe/Paris',NULL,0,0,'yP3QwfuDmQMYs4zXKy',1800000196.0,NULL,'9XKZQ0gYCDWDdNEN3T',1,NULL,0,0,'[]',0,0,3,NULL);
CREATE TABLE grants (
	game_id VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	device VARCHAR NOT NULL,
	PRIMARY KEY (game_id, kind, number),
	CONSTRAINT fk_grants_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('house0000000000000','take_back',0,'3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e');
INSERT INTO "grants" VALUES('taken0000000000000','no_takeover',0,'a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4');
INSERT INTO "grants" VALUES('taken0000000000000','restore',3,'aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e');
INSERT INTO "grants" VALUES('teams0000000000000','seat',1,'aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e');
INSERT INTO "grants" VALUES('rolled000000000000','seat',0,'aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e');
CREATE TABLE group_visits (
	device VARCHAR NOT NULL,
	target_id VARCHAR NOT NULL,
	seen_at DOUBLE NOT NULL,
	forgotten BOOLEAN NOT NULL,
	CONSTRAINT pk_group_visits PRIMARY KEY (device, target_id),
	CONSTRAINT fk_group_visits_target_id FOREIGN KEY(target_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "group_visits" VALUES('3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','pair00000000000000',1800000097.0,0);
INSERT INTO "group_visits" VALUES('aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','club00000000000000',1800000172.0,0);
INSERT INTO "group_visits" VALUES('3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','club00000000000000',1800000205.0,0);
CREATE TABLE "groups" (
	id VARCHAR NOT NULL,
	name VARCHAR,
	creator VARCHAR NOT NULL,
	aliases JSON NOT NULL,
	played_at DOUBLE NOT NULL,
	zone VARCHAR,
	revision INTEGER DEFAULT '0' NOT NULL,
	transfer_offered BOOLEAN DEFAULT 0 NOT NULL,
	kept BOOLEAN DEFAULT 0 NOT NULL,
	keep_chosen BOOLEAN DEFAULT 0 NOT NULL,
	joining_id VARCHAR,
	CONSTRAINT pk_groups PRIMARY KEY (id)
);
INSERT INTO "groups" VALUES('group0000000000000','Les Zèbres','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','{"lee": "liam"}',1800000060.0,NULL,8,0,1,0,NULL);
INSERT INTO "groups" VALUES('pair00000000000000',NULL,'aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','{}',1800000098.0,NULL,4,0,0,1,NULL);
INSERT INTO "groups" VALUES('club00000000000000','Tuesdays','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','{}',1800000203.0,'Europe/Paris',5,0,1,1,NULL);
CREATE TABLE imports (
	id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	added INTEGER NOT NULL,
	shown BOOLEAN NOT NULL,
	created_at DOUBLE NOT NULL,
	touched_at DOUBLE NOT NULL, brought JSON, checksum VARCHAR, corrected INTEGER DEFAULT '0' NOT NULL,
	PRIMARY KEY (id),
	CONSTRAINT fk_imports_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('dWHgkZ2gzfZAicouRe','club00000000000000','games.csv',1,1,1800000203.0,1800000203.0,NULL,'f90acd55899adb12',0);
CREATE TABLE last_purge (
	at DOUBLE NOT NULL,
	shown DOUBLE NOT NULL,
	doubted_from DOUBLE
);
INSERT INTO "last_purge" VALUES(1800000201.0,1800000201.0,NULL);
CREATE TABLE links (
	digest VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	salt VARCHAR NOT NULL,
	device VARCHAR,
	group_id VARCHAR,
	game_id VARCHAR,
	PRIMARY KEY (digest),
	CONSTRAINT fk_links_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE,
	CONSTRAINT fk_links_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('baf3e629e898587445e92d6c83fb36a916b821e65b886d9f3b6f48a477d8f91d','invitation','salt00000000000000',NULL,'group0000000000000',NULL);
INSERT INTO "links" VALUES('8e195d0a7c539b6503f8392877d25bac7bcfb6fc1203108ba511f412e0643163','pen','eKEjB8p1NSxecR5pq9','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,'house0000000000000');
INSERT INTO "links" VALUES('5bffa537bac89c248a4ade7f6a9ec2712ae997b8bcd61bb94792293a71b8c77e','private','vWgbuBtE64oHe4KAcj','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','group0000000000000',NULL);
INSERT INTO "links" VALUES('301cc0e1fa6ae9b25b18763e56e11bb1a5e6d3e0b931de46a4e2b8c334b77641','invitation','salt00000000000000',NULL,'pair00000000000000',NULL);
INSERT INTO "links" VALUES('6f2504dd291a000b1b9351dfc0ea5506167fe6e107e58c93e2aed60f277e3535','invitation','salt00000000000000',NULL,'club00000000000000',NULL);
INSERT INTO "links" VALUES('7ad7125e354647d6205c775122ca5d4a5338b21dff8bfbbf5fc74ae8ad9cb5a4','invitation','9sty7dYA17HY48K3Lb',NULL,'club00000000000000',NULL);
INSERT INTO "links" VALUES('c07ac5fcc4a6026d38d258941000bc49c2373925efcb780f63827f7d8973de46','private','p74q9znRzDuKgcwS2K','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,NULL);
CREATE TABLE log_lines (
	game_id VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	"key" VARCHAR NOT NULL,
	action VARCHAR NOT NULL,
	data JSON NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT pk_log_lines PRIMARY KEY (game_id, number),
	CONSTRAINT fk_log_lines_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log_lines" VALUES('house0000000000000',1,'2ace6d86e963acf0','rules','{"preset": "american", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": true, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 60, "bonus": 35, "bonus_at": 63, "extra_five": 100, "joker": "forced", "first_roll": 5, "columns": [["free", 1], ["first", 2]]}',1800000062.0);
INSERT INTO "log_lines" VALUES('house0000000000000',2,'5d4fbe992c97c70d','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "dice": "44444", "first": true}}',1800000064.0);
INSERT INTO "log_lines" VALUES('house0000000000000',3,'e73c14856d940c08','write','{"slot": "1.1.full_house", "entry": {"seat": 1, "column": 1, "box": "full_house", "choice": 1, "first": false}}',1800000066.0);
INSERT INTO "log_lines" VALUES('house0000000000000',4,'20cfba6c2e504dff','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "dice": "44444", "first": false}}',1800000068.0);
INSERT INTO "log_lines" VALUES('house0000000000000',5,'4b62372b06397959','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "points": 17, "first": false}}',1800000070.0);
INSERT INTO "log_lines" VALUES('house0000000000000',6,'cf386e9ae3854d2a','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000072.0);
INSERT INTO "log_lines" VALUES('house0000000000000',7,'ad56aba362e8e1cf','undo','{}',1800000074.0);
INSERT INTO "log_lines" VALUES('house0000000000000',8,'9a9ca84acf8b4f24','leave','{"seat": 1}',1800000076.0);
INSERT INTO "log_lines" VALUES('house0000000000000',9,'2ef858612915ec04','return','{"seat": 1}',1800000078.0);
INSERT INTO "log_lines" VALUES('house0000000000000',10,'37a5bd2209e49252','order','{"seats": [1, 0]}',1800000080.0);
INSERT INTO "log_lines" VALUES('taken0000000000000',1,'92617a008835dc30','write','{"slot": "0", "entry": {"typed": ["20", "10"], "scores": [20, 10]}}',1800000100.0);
INSERT INTO "log_lines" VALUES('taken0000000000000',2,'LGWX8l0GMflTO05kFT','takeover','{"name": "Zo\u00e9"}',1800000163.0);
INSERT INTO "log_lines" VALUES('taken0000000000000',3,'e6281e05cb8ebac9','write','{"slot": "2", "entry": {"typed": ["0", "90"], "scores": [0, 90]}}',1800000165.0);
INSERT INTO "log_lines" VALUES('taken0000000000000',4,'25967075540e5603','restore','{"to": 1}',1800000168.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',1,'437c14c3256e54dd','write','{"slot": "0", "entry": {"dealer": 0, "contract": "garde", "seats": [1, 2, 3, 4, 5], "out": [0], "taker": 2, "partner": 1, "oudlers": 2, "points": 41.5, "petit": "attack", "poignees": ["simple"], "chelem": null, "miseres": [4]}}',1800000047.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',2,'68dad380e4d9c5ab','write','{"slot": "1", "entry": {"dealer": 1, "contract": "pass", "seats": [0, 1, 2, 3, 4, 5], "out": [], "taker": 0, "partner": null, "oudlers": 0, "points": 0, "petit": null, "poignees": [], "chelem": null, "miseres": []}}',1800000049.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',3,'8830a1a775f8dd04','leave','{"seat": 5}',1800000051.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',4,'2c17206d8a987302','end','{}',1800000053.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',5,'86d590939171ed72','reopen','{"overtime": false}',1800000055.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',6,'e7f7cb3a0e29be17','write','{"slot": "5", "entry": {"dealer": 2, "contract": "prise", "seats": [0, 1, 2, 3], "out": [4], "taker": 2, "partner": null, "oudlers": 3, "points": 91.0, "petit": null, "poignees": [], "chelem": "unannounced_made", "miseres": []}}',1800000057.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',7,'58640b50ddfedf12','end','{}',1800000059.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',1,'7a9566bcd203e2eb','coach','{"coach": true}',1800000184.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',2,'4701a0f23dc2da9d','roll','{"seat": 0, "turn": 1, "keep": "", "held": [], "dice": "55521", "by": 0}',1800000187.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',3,'fbfab04a4d2db769','roll','{"seat": 0, "turn": 1, "keep": "555", "held": [0, 1, 2], "dice": "55553", "by": 0}',1800000189.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',4,'5b84335286137ef3','write','{"slot": "0.0.fives", "entry": {"seat": 0, "column": 0, "box": "fives", "dice": "55553", "first": false, "turn": 1, "rolls": 2}, "by": 0}',1800000191.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',5,'c5e1927a376961b8','roll','{"seat": 1, "turn": 4, "keep": "", "held": [], "dice": "23456"}',1800000193.0);
INSERT INTO "log_lines" VALUES('misplayed000000000',1,'ced62665bf6d0d5a','write','{"slot": "0", "entry": {"sums": [1, 9], "finisher": 0}}',1800000089.0);
INSERT INTO "log_lines" VALUES('misplayed000000000',2,'622a1880201e4c32','winner','{"seats": [1]}',1800000091.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',1,'eb587b42728b585a','write','{"slot": "0", "entry": {"sums": [10, 24, 10], "finisher": 0}}',1800000034.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',2,'9cb17df9e6f112e4','write','{"slot": "1", "entry": {"sums": [1, 1, 1], "finisher": 0}}',1800000036.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',3,'ee48051fad379cbb','erase','{"slot": "1"}',1800000038.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',4,'795d4ea7caaa6e62','join','{"name": "\u0639\u0644\u064a", "start": 15}',1800000040.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',5,'bd76207e969c91ef','rename','{"seat": 2, "name": "Zo\u00e9", "was": "Zoe"}',1800000042.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',6,'26ccffba8c2fd124','write','{"slot": "5", "entry": {"sums": [-2, 30, 8, 9], "finisher": 0}}',1800000044.0);
INSERT INTO "log_lines" VALUES('teams0000000000000',1,'7ebc68565ebd1186','part','{"seat": 1, "typed": "12+7-3", "by": 1}',1800000177.0);
INSERT INTO "log_lines" VALUES('teams0000000000000',2,'4fa145e8b4eb4d1d','write','{"slot": "1", "entry": {"typed": ["5", "12+7-3"], "scores": [5, 16]}, "in_parts": true}',1800000179.0);
INSERT INTO "log_lines" VALUES('teams0000000000000',3,'60e57ff346cdf877','part','{"seat": 1, "typed": "4", "by": 1}',1800000181.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',1,'7d39c95bbb1f596e','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 3, "first": false}}',1800000004.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',2,'b9f79ee36c91fd6d','write','{"slot": "1.0.ones", "entry": {"seat": 1, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000005.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',3,'6583f9ee527a3403','write','{"slot": "0.0.twos", "entry": {"seat": 0, "column": 0, "box": "twos", "choice": 3, "first": false}}',1800000006.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',4,'0dede3893d01e98c','write','{"slot": "1.0.twos", "entry": {"seat": 1, "column": 0, "box": "twos", "choice": 2, "first": false}}',1800000007.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',5,'132e6341f868040a','write','{"slot": "0.0.threes", "entry": {"seat": 0, "column": 0, "box": "threes", "choice": 3, "first": false}}',1800000008.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',6,'7d6a46efadc39c70','write','{"slot": "1.0.threes", "entry": {"seat": 1, "column": 0, "box": "threes", "choice": 4, "first": false}}',1800000009.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',7,'d1f9f689c837f729','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "choice": 3, "first": false}}',1800000010.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',8,'07ccec3edf494026','write','{"slot": "1.0.fours", "entry": {"seat": 1, "column": 0, "box": "fours", "choice": 4, "first": false}}',1800000011.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',9,'e481c00fb5db4478','write','{"slot": "0.0.fives", "entry": {"seat": 0, "column": 0, "box": "fives", "choice": 3, "first": false}}',1800000012.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',10,'520ad059123925a5','write','{"slot": "1.0.fives", "entry": {"seat": 1, "column": 0, "box": "fives", "choice": 2, "first": false}}',1800000013.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',11,'aa2d1092258e819b','write','{"slot": "0.0.sixes", "entry": {"seat": 0, "column": 0, "box": "sixes", "choice": 3, "first": false}}',1800000014.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',12,'5579af03140c1245','write','{"slot": "1.0.sixes", "entry": {"seat": 1, "column": 0, "box": "sixes", "choice": 3, "first": false}}',1800000015.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',13,'02c4119db151d0f8','write','{"slot": "0.0.three_kind", "entry": {"seat": 0, "column": 0, "box": "three_kind", "choice": 5, "first": false}}',1800000016.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',14,'8f9812ddc174ff81','write','{"slot": "1.0.three_kind", "entry": {"seat": 1, "column": 0, "box": "three_kind", "choice": 6, "first": false}}',1800000017.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',15,'872eb2b3a18a9cc0','write','{"slot": "0.0.four_kind", "entry": {"seat": 0, "column": 0, "box": "four_kind", "choice": 3, "first": false}}',1800000018.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',16,'7c75c6cf91606dc3','write','{"slot": "1.0.four_kind", "entry": {"seat": 1, "column": 0, "box": "four_kind", "choice": 5, "first": false}}',1800000019.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',17,'c3e95a77959d5ebc','write','{"slot": "0.0.full_house", "entry": {"seat": 0, "column": 0, "box": "full_house", "choice": 1, "first": false}}',1800000020.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',18,'bd3ff751aadab656','write','{"slot": "1.0.full_house", "entry": {"seat": 1, "column": 0, "box": "full_house", "choice": 1, "first": false}}',1800000021.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',19,'24eea6df53b39578','write','{"slot": "0.0.small_straight", "entry": {"seat": 0, "column": 0, "box": "small_straight", "choice": 1, "first": false}}',1800000022.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',20,'eef2c85af29436be','write','{"slot": "1.0.small_straight", "entry": {"seat": 1, "column": 0, "box": "small_straight", "choice": 1, "first": false}}',1800000023.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',21,'4325e9426d6c4bf5','write','{"slot": "0.0.large_straight", "entry": {"seat": 0, "column": 0, "box": "large_straight", "choice": 0, "first": false}}',1800000024.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',22,'c8fcaf780e3cf2b1','write','{"slot": "1.0.large_straight", "entry": {"seat": 1, "column": 0, "box": "large_straight", "choice": 1, "first": false}}',1800000025.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',23,'37fe2c2130814083','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "choice": 1, "first": false}}',1800000026.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',24,'16db5b01dbb863a7','write','{"slot": "1.0.five_kind", "entry": {"seat": 1, "column": 0, "box": "five_kind", "choice": 0, "first": false}}',1800000027.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',25,'f562628fe7d2df74','write','{"slot": "0.0.chance", "entry": {"seat": 0, "column": 0, "box": "chance", "choice": 20, "first": false}}',1800000028.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',26,'b106bdd9a044164b','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "choice": 23, "first": false}}',1800000029.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',27,'d5901176ceb023a4','replace','{"slot": "1.0.ones", "entry": {"seat": 1, "column": 0, "box": "ones", "choice": 3, "first": false}}',1800000031.0);
CREATE TABLE memberships (
	group_id VARCHAR NOT NULL,
	device VARCHAR NOT NULL,
	PRIMARY KEY (group_id, device),
	CONSTRAINT fk_memberships_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES('group0000000000000','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e');
INSERT INTO "memberships" VALUES('group0000000000000','a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4');
INSERT INTO "memberships" VALUES('pair00000000000000','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e');
INSERT INTO "memberships" VALUES('pair00000000000000','a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4');
INSERT INTO "memberships" VALUES('club00000000000000','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e');
CREATE TABLE "results" (
	id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	language VARCHAR NOT NULL,
	rules JSON NOT NULL,
	ranking JSON NOT NULL,
	entries INTEGER NOT NULL,
	cut_short BOOLEAN NOT NULL,
	started_at DOUBLE NOT NULL,
	finished_at DOUBLE NOT NULL,
	day DATE NOT NULL,
	reopened BOOLEAN NOT NULL,
	counted BOOLEAN NOT NULL,
	game_key VARCHAR NOT NULL,
	serial INTEGER DEFAULT '0' NOT NULL,
	facts JSON NOT NULL,
	typed BOOLEAN DEFAULT 0 NOT NULL,
	day_mended BOOLEAN DEFAULT 0 NOT NULL,
	note VARCHAR,
	author VARCHAR,
	import_id VARCHAR,
	fingerprint VARCHAR,
	choices JSON,
	"key" VARCHAR,
	together BOOLEAN DEFAULT 0 NOT NULL,
	corrections JSON,
	stated_places_hash VARCHAR,
	CONSTRAINT pk_results PRIMARY KEY (id),
	CONSTRAINT fk_results_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('result000000000000','group0000000000000','yams','en','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','[["Liam", 254, 1, false, false, null, false, false, false], ["Grace", 250, 2, false, false, null, false, false, false]]',26,0,1800000001.0,1800000029.0,'2027-01-15',0,1,'yams',2,'{"Grace": {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18, "three_kind": 15, "four_kind": 12, "full_house": 25, "small_straight": 30, "large_straight": 0, "five_kind": 50, "chance": 20, "columns": 1, "bonuses": 1, "yachts": 1}, "Liam": {"ones": 3, "twos": 4, "threes": 12, "fours": 16, "fives": 10, "sixes": 18, "three_kind": 18, "four_kind": 20, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 0, "chance": 23, "columns": 1, "bonuses": 1, "yachts": 0}}',0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "results" VALUES('Lg2Oiim9UnIq3Zbs5M','group0000000000000','skyjo','en','{"limit": 50}','[["grace", 18, 1, false, false, null, false, false, false], ["Zo\u00e9", 18, 1, false, false, null, false, false, false], ["\u0639\u0644\u064a", 24, 3, false, false, null, false, false, false], ["Lee", 54, 4, false, false, null, false, false, false]]',2,0,1800000032.0,1800000044.0,'2027-01-15',0,1,'skyjo',4,'{"grace": {"rounds": 2, "points": 18, "finished": 2, "doubled": 1}, "Lee": {"rounds": 2, "points": 54}, "Zo\u00e9": {"rounds": 2, "points": 18}, "\u0639\u0644\u064a": {"rounds": 1, "points": 9}}',0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "results" VALUES('P0NUgXflS1ab3YB33r','group0000000000000','tarot','en','{"deals": 0, "misere": true}','[["Zo\u00e9", 1014, 1, false, false, null, false, false, false], ["No\u00e9", -52, 2, false, false, null, false, false, false], ["Eve", -102, 3, true, true, null, false, false, false], ["Liam", -198, 4, false, false, null, false, false, false], ["Grace", -280, 5, false, false, null, false, false, false], ["\u0639\u0644\u064a", -382, 6, false, false, null, false, false, false]]',3,0,1800000045.0,1800000059.0,'2027-01-15',0,1,'tarot',5,'{"Grace": {"deals": 1, "defended": 1}, "Liam": {"deals": 2, "called": 1, "called_won": 1, "defended": 1}, "Zo\u00e9": {"deals": 2, "taken": 2, "taken garde": 1, "made": 2, "made garde": 1, "taken prise": 1, "made prise": 1}, "\u0639\u0644\u064a": {"deals": 2, "defended": 2}, "No\u00e9": {"deals": 1, "defended": 1}, "Eve": {"deals": 1, "defended": 1}}',0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "results" VALUES('uncounted000000000','pair00000000000000','skyjo','en','{"limit": 1}','[["Dan", 9, 1, false, false, null, false, false, true], ["Cleo", 1, 2, false, false, null, false, false, false]]',1,0,1800000087.0,1800000089.0,'2027-01-15',0,0,'skyjo',2,'{"Cleo": {"rounds": 1, "points": 1, "finished": 1, "doubled": 0}, "Dan": {"rounds": 1, "points": 9}}',0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "results" VALUES('XMCbb7SHlY5GaJuciV','club00000000000000','yams','en','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','[["Grace", 200, 1, false, false, null, false, false, false], ["Liam", 99, 2, false, false, null, false, false, false]]',0,0,1800000173.0,1800000173.0,'2021-05-04',0,1,'yams',2,'{}',1,0,'Rain','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,NULL,NULL,'TGKtBZt0p5Xj1LLZTP',0,NULL,NULL);
INSERT INTO "results" VALUES('Y57gividSyxWfMIGW5','club00000000000000','skyjo','en','{"limit": 1}','[["Grace", 1, 1, false, false, null, false, false, false], ["Liam", 2, 2, false, false, null, false, false, false]]',1,0,1794816199.0,1794816201.0,'2026-11-16',0,1,'skyjo',2,'{"Grace": {"rounds": 1, "points": 1, "finished": 1, "doubled": 0}, "Liam": {"rounds": 1, "points": 2}}',0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "results" VALUES('v17SPcs1Wo8JiyerfY','club00000000000000','yams','en','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','[["Liam", 210, 1, false, false, null, false, false, false], ["Grace", 180, 2, false, false, null, false, false, false]]',0,0,1800000203.0,1800000203.0,'2019-03-02',0,1,'yams',4,'{}',1,0,NULL,NULL,'dWHgkZ2gzfZAicouRe','74ab93af9bf785e6f3b71ed1',NULL,NULL,0,NULL,'085d75da3a421ab29d7ead6a');
CREATE TABLE seasons (
	group_id VARCHAR NOT NULL,
	first_day DATE NOT NULL,
	name VARCHAR,
	CONSTRAINT pk_seasons PRIMARY KEY (group_id, first_day),
	CONSTRAINT fk_seasons_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "seasons" VALUES('club00000000000000','2020-01-01','Winter');
CREATE TABLE tables (
	id VARCHAR NOT NULL,
	current_id VARCHAR NOT NULL,
	PRIMARY KEY (id),
	CONSTRAINT fk_tables_current_id FOREIGN KEY(current_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES('1cJZJk2EyUvGMVyTt0','house0000000000000');
INSERT INTO "tables" VALUES('k3dPuEBtPoR5UkEpFx','taken0000000000000');
INSERT INTO "tables" VALUES('s9qwigyEGkTNizFpJW','teams0000000000000');
INSERT INTO "tables" VALUES('4XLhfG5YLXClA5VeYq','rolled000000000000');
INSERT INTO "tables" VALUES('yP3QwfuDmQMYs4zXKy','drawn0000000000000');
CREATE INDEX ix_forwards_group_id ON forwards (group_id);
CREATE INDEX ix_game_visits_target_id ON game_visits (target_id);
CREATE INDEX ix_group_visits_target_id ON group_visits (target_id);
CREATE INDEX ix_imports_shown ON imports (shown);
CREATE INDEX ix_imports_group_id ON imports (group_id);
CREATE INDEX ix_tables_current_id ON tables (current_id);
CREATE INDEX ix_expired_links_group_id ON expired_links (group_id);
CREATE INDEX ix_grants_device ON grants (device);
CREATE INDEX ix_memberships_device ON memberships (device);
CREATE INDEX ix_links_device ON links (device);
CREATE INDEX ix_links_group_id ON links (group_id);
CREATE INDEX ix_links_game_id ON links (game_id);
CREATE INDEX ix_groups_played_at ON groups (played_at);
CREATE INDEX ix_groups_creator ON groups (creator);
CREATE INDEX ix_groups_joining_id ON groups (joining_id);
CREATE INDEX ix_games_creator ON games (creator);
CREATE INDEX ix_games_group_id ON games (group_id);
CREATE INDEX ix_games_pen ON games (pen);
CREATE INDEX ix_games_created_at ON games (created_at);
CREATE INDEX ix_games_table_id ON games (table_id);
CREATE INDEX ix_results_author ON results (author);
CREATE INDEX ix_results_history ON results (group_id, reopened, day, finished_at, serial, id);
CREATE INDEX ix_results_key ON results ("key");
CREATE INDEX ix_results_game ON results (group_id, game_key, reopened, day, finished_at, serial, id);
CREATE INDEX ix_results_import_id ON results (import_id);
CREATE INDEX ix_results_group_id ON results (group_id);
COMMIT;
