BEGIN TRANSACTION;
CREATE TABLE admissions (
	proof VARCHAR NOT NULL,
	used_at DOUBLE NOT NULL,
	PRIMARY KEY (proof)
);
INSERT INTO "admissions" VALUES('transfer0000000000',1800000336.0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE expired_links (
	game_id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	lineage VARCHAR NOT NULL,
	CONSTRAINT pk_expired_links PRIMARY KEY (game_id),
	CONSTRAINT fk_expired_links_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "expired_links" VALUES('expired00000000000','club00000000000000','pC7QlP16zflbgFDFUj');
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
INSERT INTO "game_visits" VALUES('3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','teams0000000000000',1800000335.0,0);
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
	pen_link VARCHAR,
	version INTEGER NOT NULL,
	length INTEGER NOT NULL,
	over BOOLEAN NOT NULL,
	next_id VARCHAR,
	lineage VARCHAR NOT NULL,
	result_id VARCHAR,
	created_at DOUBLE NOT NULL,
	played_at DOUBLE NOT NULL,
	zone VARCHAR,
	pen_moved_at_length INTEGER,
	pen_salt VARCHAR NOT NULL,
	earlier_holders JSON NOT NULL,
	pen_moves INTEGER NOT NULL,
	legacy_ranking BOOLEAN DEFAULT 0 NOT NULL,
	stale_before INTEGER NOT NULL,
	table_id VARCHAR NOT NULL,
	advanced_at DOUBLE NOT NULL,
	lead_followed BOOLEAN NOT NULL,
	original_id VARCHAR,
	copied_length INTEGER,
	written_at DOUBLE,
	leads_to VARCHAR,
	lead_reason VARCHAR, draw_id VARCHAR, table_number INTEGER, import_id VARCHAR, abandoned BOOLEAN DEFAULT 0 NOT NULL, everyone BOOLEAN DEFAULT 0 NOT NULL, holders JSON DEFAULT '{}' NOT NULL, pen_requests JSON DEFAULT '[]' NOT NULL, round_version INTEGER DEFAULT '0' NOT NULL, coach BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT pk_games PRIMARY KEY (id),
	CONSTRAINT fk_games_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('dice00000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Liam"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,30,27,1,'skyjo0000000000000','WErTJsro3P6JAIRo1A','result000000000000',1800000001.0,1800000086.0,NULL,NULL,'','[]',0,0,27,'wxZlMP046CWtQCfhR7',1800000083.0,1,NULL,NULL,1800000083.0,'house0000000000000','next',NULL,NULL,NULL,0,0,'{}','[]',26,0);
INSERT INTO "games" VALUES('skyjo0000000000000','group0000000000000','skyjo','{"limit": 50}','["grace", "Lee", "Zoe"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,8,6,1,'tarot0000000000000','w5d6qA5LD1rTqSOisw','VbEBLGhV6mMNsG78hq',1800000089.0,1800000112.0,NULL,NULL,'','[]',0,0,6,'wxZlMP046CWtQCfhR7',1800000114.0,1,NULL,NULL,1800000114.0,'house0000000000000','next',NULL,NULL,NULL,0,0,'{}','[]',6,0);
INSERT INTO "games" VALUES('tarot0000000000000','group0000000000000','tarot','{"deals": 0, "misere": true}','["Grace", "Liam", "Zo\u00e9", "\u0639\u0644\u064a", "No\u00e9", "Eve"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,8,7,1,'house0000000000000','DcL7AOgNqIGzlg8ChF','lhSpZiH2ayEpYn7s47',1800000116.0,1800000147.0,NULL,NULL,'','[]',0,0,7,'wxZlMP046CWtQCfhR7',1800000144.0,1,NULL,NULL,1800000144.0,'house0000000000000','next',NULL,NULL,NULL,0,0,'{}','[]',6,0);
INSERT INTO "games" VALUES('house0000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Zo\u00e9"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4','8e195d0a7c539b6503f8392877d25bac7bcfb6fc1203108ba511f412e0643163',12,10,0,NULL,'GnKFN7KlFtZy9FT65O','hQ5BmXjvRtc3exGbpy',1800000150.0,1800000189.0,NULL,10,'rM5aM176We13qCuYQQ','["3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e"]',1,0,11,'wxZlMP046CWtQCfhR7',1800000177.0,0,NULL,NULL,1800000177.0,'copy00000000000000','offer',NULL,NULL,NULL,0,0,'{}','[]',7,0);
INSERT INTO "games" VALUES('copy00000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Zo\u00e9"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,10,10,0,NULL,'GnKFN7KlFtZy9FT65O','K02PeHvP9ZB4FH7A0A',1800000194.0,1800000194.0,NULL,NULL,'','[]',0,0,10,'wxZlMP046CWtQCfhR7',1800000177.0,0,'house0000000000000',10,1800000177.0,NULL,NULL,NULL,NULL,NULL,0,0,'{}','[]',10,0);
INSERT INTO "games" VALUES('teams0000000000000','club00000000000000','points','{"preset": "custom", "title": "Cards", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','[["Grace", "Zo\u00e9"], ["Liam", "No\u00e9"]]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,4,3,0,NULL,'UCSrswjlDDgJEwsXUp','TZnetNXgjBc40gej9u',1800000221.0,1800000234.0,'Europe/Paris',NULL,'','[]',0,0,3,'DYwP9aS3b9FGb7OMsp',1800000231.0,0,NULL,NULL,1800000231.0,NULL,NULL,NULL,NULL,NULL,0,1,'{"1": "aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e"}','[]',3,0);
INSERT INTO "games" VALUES('rolled000000000000','club00000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Ann", "Bob"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,7,5,0,NULL,'YOAWBe0DHWDe5KyPft','TRGrECRD5UCJFNHjNm',1800000239.0,1800000260.0,'Europe/Paris',NULL,'','[]',0,0,6,'gt9Y60xQidkmPJKzfb',1800000257.0,0,NULL,NULL,1800000257.0,NULL,NULL,NULL,NULL,NULL,0,1,'{"0": "aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e"}','[{"number": 7, "device": "a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4", "name": "Zo\u00e9", "until": 1800000458.0, "refused": false}]',5,1);
INSERT INTO "games" VALUES('drawn0000000000000','club00000000000000','skyjo','{"limit": 100}','["Cy", "Ed", "Di"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','',NULL,0,0,0,NULL,'J5ppE8bWqA790tQ9sL','7VGd4AcXzxZtbcQpi5',1800000279.0,1800000279.0,'Europe/Paris',NULL,'','[]',0,0,0,'Iyqovx1mjXivfpvNJx',1800000279.0,0,NULL,NULL,NULL,NULL,NULL,'4zeShAf6e1wfTiPErr',1,NULL,0,0,'{}','[]',0,0);
CREATE TABLE group_visits (
	device VARCHAR NOT NULL,
	target_id VARCHAR NOT NULL,
	seen_at DOUBLE NOT NULL,
	forgotten BOOLEAN NOT NULL,
	CONSTRAINT pk_group_visits PRIMARY KEY (device, target_id),
	CONSTRAINT fk_group_visits_target_id FOREIGN KEY(target_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "group_visits" VALUES('3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','club00000000000000',1800000334.0,0);
CREATE TABLE groups (
	id VARCHAR NOT NULL,
	name VARCHAR,
	creator VARCHAR NOT NULL,
	aliases JSON NOT NULL,
	played_at DOUBLE NOT NULL, zone VARCHAR, revision INTEGER DEFAULT '0' NOT NULL, rewritten_in INTEGER DEFAULT '0' NOT NULL, transfer_offered BOOLEAN DEFAULT 0 NOT NULL, kept BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT pk_groups PRIMARY KEY (id)
);
INSERT INTO "groups" VALUES('group0000000000000','Les Zèbres','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','{"lee": "liam"}',1800000194.0,NULL,12,12,0,0);
INSERT INTO "groups" VALUES('club00000000000000','Tuesdays','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','{}',1800000330.0,'Europe/Paris',4,4,0,1);
CREATE TABLE imports (
	id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	added INTEGER NOT NULL,
	shown BOOLEAN NOT NULL,
	created_at DOUBLE NOT NULL,
	touched_at DOUBLE NOT NULL, brought JSON,
	PRIMARY KEY (id),
	CONSTRAINT fk_imports_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('j456is6QXsDSGszDj7','club00000000000000','games.csv',1,1,1800000321.0,1800000329.0,NULL);
CREATE TABLE last_purge (
	at DOUBLE NOT NULL
);
INSERT INTO "last_purge" VALUES(1800000295.0);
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
INSERT INTO "log_lines" VALUES('dice00000000000000',1,'ebd6d2a1abb62a32','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 3, "first": false}}',1800000005.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',2,'3ea9fef4de475f8a','write','{"slot": "1.0.ones", "entry": {"seat": 1, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000009.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',3,'ec670507a3bb6a22','write','{"slot": "0.0.twos", "entry": {"seat": 0, "column": 0, "box": "twos", "choice": 3, "first": false}}',1800000012.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',4,'1640a390a37ae460','write','{"slot": "1.0.twos", "entry": {"seat": 1, "column": 0, "box": "twos", "choice": 2, "first": false}}',1800000015.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',5,'d9c5d6322eead2e2','write','{"slot": "0.0.threes", "entry": {"seat": 0, "column": 0, "box": "threes", "choice": 3, "first": false}}',1800000018.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',6,'75988e1cbfdff8fe','write','{"slot": "1.0.threes", "entry": {"seat": 1, "column": 0, "box": "threes", "choice": 4, "first": false}}',1800000021.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',7,'cd2508a5fa006d8d','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "choice": 3, "first": false}}',1800000024.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',8,'a4bd027648455415','write','{"slot": "1.0.fours", "entry": {"seat": 1, "column": 0, "box": "fours", "choice": 4, "first": false}}',1800000027.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',9,'05bbafe968635448','write','{"slot": "0.0.fives", "entry": {"seat": 0, "column": 0, "box": "fives", "choice": 3, "first": false}}',1800000030.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',10,'cb930e7988a0c9fe','write','{"slot": "1.0.fives", "entry": {"seat": 1, "column": 0, "box": "fives", "choice": 2, "first": false}}',1800000033.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',11,'57169d939d177f0e','write','{"slot": "0.0.sixes", "entry": {"seat": 0, "column": 0, "box": "sixes", "choice": 3, "first": false}}',1800000036.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',12,'8727540a26af1a4d','write','{"slot": "1.0.sixes", "entry": {"seat": 1, "column": 0, "box": "sixes", "choice": 3, "first": false}}',1800000039.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',13,'69555766fbf0ec7a','write','{"slot": "0.0.three_kind", "entry": {"seat": 0, "column": 0, "box": "three_kind", "choice": 5, "first": false}}',1800000042.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',14,'d36eab4042cbcecc','write','{"slot": "1.0.three_kind", "entry": {"seat": 1, "column": 0, "box": "three_kind", "choice": 6, "first": false}}',1800000045.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',15,'b0bd9f62cb41a72a','write','{"slot": "0.0.four_kind", "entry": {"seat": 0, "column": 0, "box": "four_kind", "choice": 3, "first": false}}',1800000048.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',16,'b4f5b8aabf5a955b','write','{"slot": "1.0.four_kind", "entry": {"seat": 1, "column": 0, "box": "four_kind", "choice": 5, "first": false}}',1800000051.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',17,'2879ae8a634605d5','write','{"slot": "0.0.full_house", "entry": {"seat": 0, "column": 0, "box": "full_house", "choice": 1, "first": false}}',1800000054.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',18,'b70e49b332c162ef','write','{"slot": "1.0.full_house", "entry": {"seat": 1, "column": 0, "box": "full_house", "choice": 1, "first": false}}',1800000057.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',19,'6c88e28fc84800df','write','{"slot": "0.0.small_straight", "entry": {"seat": 0, "column": 0, "box": "small_straight", "choice": 1, "first": false}}',1800000060.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',20,'4c43d4fe3ec3ba6b','write','{"slot": "1.0.small_straight", "entry": {"seat": 1, "column": 0, "box": "small_straight", "choice": 1, "first": false}}',1800000063.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',21,'ebe00b5a0d531513','write','{"slot": "0.0.large_straight", "entry": {"seat": 0, "column": 0, "box": "large_straight", "choice": 0, "first": false}}',1800000066.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',22,'ec6a93b7a9b9c0db','write','{"slot": "1.0.large_straight", "entry": {"seat": 1, "column": 0, "box": "large_straight", "choice": 1, "first": false}}',1800000069.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',23,'84e7fd9c94f05bbe','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "choice": 1, "first": false}}',1800000072.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',24,'4e5c9b578358f2a4','write','{"slot": "1.0.five_kind", "entry": {"seat": 1, "column": 0, "box": "five_kind", "choice": 0, "first": false}}',1800000075.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',25,'bbf927a41d2c0af4','write','{"slot": "0.0.chance", "entry": {"seat": 0, "column": 0, "box": "chance", "choice": 20, "first": false}}',1800000078.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',26,'ecbe8e92ff9ce67c','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "choice": 23, "first": false}}',1800000081.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',27,'b01e774c9388e136','replace','{"slot": "1.0.ones", "entry": {"seat": 1, "column": 0, "box": "ones", "choice": 3, "first": false}}',1800000086.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',1,'96cd4a457fc06cd0','write','{"slot": "0", "entry": {"sums": [10, 24, 10], "finisher": 0}}',1800000094.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',2,'1b5f33bf2e29034b','write','{"slot": "1", "entry": {"sums": [1, 1, 1], "finisher": 0}}',1800000099.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',3,'ec05ced9323847e9','erase','{"slot": "1"}',1800000103.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',4,'f0cfd492c914f875','join','{"name": "\u0639\u0644\u064a", "start": 15}',1800000106.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',5,'31e6c5f235535dba','rename','{"seat": 2, "name": "Zo\u00e9", "was": "Zoe"}',1800000109.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',6,'6775dcd92ee5d996','write','{"slot": "5", "entry": {"sums": [-2, 30, 8, 9], "finisher": 0}}',1800000112.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',1,'361413dbe934b60a','coach','{"coach": true}',1800000242.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',2,'edc9c943ff54e175','roll','{"seat": 0, "turn": 1, "keep": "", "held": [], "dice": "55521", "by": 0}',1800000247.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',3,'61c79bdff33b8dc9','roll','{"seat": 0, "turn": 1, "keep": "555", "held": [0, 1, 2], "dice": "55553", "by": 0}',1800000251.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',4,'21a4f0d29c0c9ad1','write','{"slot": "0.0.fives", "entry": {"seat": 0, "column": 0, "box": "fives", "dice": "55553", "first": false, "turn": 1, "rolls": 2}, "by": 0}',1800000255.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',5,'3995cb86687e2c8e','roll','{"seat": 1, "turn": 4, "keep": "", "held": [], "dice": "23456"}',1800000260.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',1,'ae78aa37d76004d4','rules','{"preset": "american", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": true, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 60, "bonus": 35, "bonus_at": 63, "extra_five": 100, "joker": "forced", "first_roll": 5, "columns": [["free", 1], ["first", 2]]}',1800000155.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',2,'bf037fc9328ce588','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "dice": "44444", "first": true}}',1800000159.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',3,'39a35057965b026b','write','{"slot": "1.1.full_house", "entry": {"seat": 1, "column": 1, "box": "full_house", "choice": 1, "first": false}}',1800000164.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',4,'b75e2cb88e670011','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "dice": "44444", "first": false}}',1800000168.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',5,'f6aa2828c18ff4ab','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "points": 17, "first": false}}',1800000172.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',6,'3db8fab6efec7c05','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000176.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',7,'fe5616a42d56ea8d','undo','{}',1800000180.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',8,'539664bbfb359c13','leave','{"seat": 1}',1800000183.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',9,'96ca63a75f7557e8','return','{"seat": 1}',1800000186.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',10,'576e65b445a96b21','order','{"seats": [1, 0]}',1800000189.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',1,'0e5cf71224133b25','write','{"slot": "0", "entry": {"dealer": 0, "contract": "garde", "seats": [1, 2, 3, 4, 5], "out": [0], "taker": 2, "partner": 1, "oudlers": 2, "points": 41.5, "petit": "attack", "poignees": ["simple"], "chelem": null, "miseres": [4]}}',1800000121.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',2,'3db816b6417f0131','write','{"slot": "1", "entry": {"dealer": 1, "contract": "pass", "seats": [0, 1, 2, 3, 4, 5], "out": [], "taker": 0, "partner": null, "oudlers": 0, "points": 0, "petit": null, "poignees": [], "chelem": null, "miseres": []}}',1800000126.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',3,'7c9377e3a384c0ea','leave','{"seat": 5}',1800000130.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',4,'634d6a4471668380','end','{}',1800000133.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',5,'9f72192114f3824c','reopen','{"overtime": false}',1800000137.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',6,'ad6c620c23716630','write','{"slot": "5", "entry": {"dealer": 2, "contract": "prise", "seats": [0, 1, 2, 3], "out": [4], "taker": 2, "partner": null, "oudlers": 3, "points": 91.0, "petit": null, "poignees": [], "chelem": "unannounced_made", "miseres": []}}',1800000142.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',7,'cfdb5334a70b8ddf','end','{}',1800000147.0);
INSERT INTO "log_lines" VALUES('teams0000000000000',1,'0e8aca7bfc4a3de7','part','{"seat": 1, "typed": "12+7-3", "by": 1}',1800000225.0);
INSERT INTO "log_lines" VALUES('teams0000000000000',2,'682b319ad5f549ab','write','{"slot": "1", "entry": {"typed": ["5", "12+7-3"], "scores": [5, 16]}, "in_parts": true}',1800000229.0);
INSERT INTO "log_lines" VALUES('teams0000000000000',3,'cd46233701285a61','part','{"seat": 1, "typed": "4", "by": 1}',1800000234.0);
INSERT INTO "log_lines" VALUES('house0000000000000',1,'ae78aa37d76004d4','rules','{"preset": "american", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": true, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 60, "bonus": 35, "bonus_at": 63, "extra_five": 100, "joker": "forced", "first_roll": 5, "columns": [["free", 1], ["first", 2]]}',1800000155.0);
INSERT INTO "log_lines" VALUES('house0000000000000',2,'bf037fc9328ce588','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "dice": "44444", "first": true}}',1800000159.0);
INSERT INTO "log_lines" VALUES('house0000000000000',3,'39a35057965b026b','write','{"slot": "1.1.full_house", "entry": {"seat": 1, "column": 1, "box": "full_house", "choice": 1, "first": false}}',1800000164.0);
INSERT INTO "log_lines" VALUES('house0000000000000',4,'b75e2cb88e670011','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "dice": "44444", "first": false}}',1800000168.0);
INSERT INTO "log_lines" VALUES('house0000000000000',5,'f6aa2828c18ff4ab','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "points": 17, "first": false}}',1800000172.0);
INSERT INTO "log_lines" VALUES('house0000000000000',6,'3db8fab6efec7c05','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000176.0);
INSERT INTO "log_lines" VALUES('house0000000000000',7,'fe5616a42d56ea8d','undo','{}',1800000180.0);
INSERT INTO "log_lines" VALUES('house0000000000000',8,'539664bbfb359c13','leave','{"seat": 1}',1800000183.0);
INSERT INTO "log_lines" VALUES('house0000000000000',9,'96ca63a75f7557e8','return','{"seat": 1}',1800000186.0);
INSERT INTO "log_lines" VALUES('house0000000000000',10,'576e65b445a96b21','order','{"seats": [1, 0]}',1800000189.0);
CREATE TABLE "recoveries" (
	token VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	device VARCHAR NOT NULL,
	salt VARCHAR NOT NULL,
	CONSTRAINT pk_recoveries PRIMARY KEY (token),
	CONSTRAINT fk_recoveries_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "recoveries" VALUES('5bffa537bac89c248a4ade7f6a9ec2712ae997b8bcd61bb94792293a71b8c77e','group0000000000000','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','DfudwnmfUvrX5UAu8E');
CREATE TABLE "results" (
	id VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	lineage VARCHAR NOT NULL,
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
	chosen BOOLEAN NOT NULL,
	game_key VARCHAR NOT NULL, serial INTEGER DEFAULT '0' NOT NULL, facts JSON, typed BOOLEAN DEFAULT 0 NOT NULL, day_mended BOOLEAN DEFAULT 0 NOT NULL, note VARCHAR, author VARCHAR, import_id VARCHAR, fingerprint VARCHAR, choices JSON,
	CONSTRAINT pk_results PRIMARY KEY (id),
	CONSTRAINT fk_results_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('result000000000000','group0000000000000','WErTJsro3P6JAIRo1A','yams','en','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','[["Liam", 254, 1, false, false, null, false, false], ["Grace", 250, 2, false, false, null, false, false]]',26,0,1800000001.0,1800000081.0,'2027-01-15',0,1,0,'yams',1,'{"Grace": {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18, "three_kind": 15, "four_kind": 12, "full_house": 25, "small_straight": 30, "large_straight": 0, "five_kind": 50, "chance": 20, "columns": 1, "bonuses": 1, "yachts": 1}, "Liam": {"ones": 3, "twos": 4, "threes": 12, "fours": 16, "fives": 10, "sixes": 18, "three_kind": 18, "four_kind": 20, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 0, "chance": 23, "columns": 1, "bonuses": 1, "yachts": 0}}',0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('VbEBLGhV6mMNsG78hq','group0000000000000','w5d6qA5LD1rTqSOisw','skyjo','en','{"limit": 50}','[["grace", 18, 1, false, false, null, false, false], ["Zo\u00e9", 18, 1, false, false, null, false, false], ["\u0639\u0644\u064a", 24, 3, false, false, null, false, false], ["Lee", 54, 4, false, false, null, false, false]]',2,0,1800000089.0,1800000112.0,'2027-01-15',0,1,0,'skyjo',4,'{"grace": {"rounds": 2, "points": 18, "finished": 2, "doubled": 1}, "Lee": {"rounds": 2, "points": 54}, "Zo\u00e9": {"rounds": 2, "points": 18}, "\u0639\u0644\u064a": {"rounds": 1, "points": 9}}',0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('lhSpZiH2ayEpYn7s47','group0000000000000','DcL7AOgNqIGzlg8ChF','tarot','en','{"deals": 0, "misere": true}','[["Zo\u00e9", 1014, 1, false, false, null, false, false], ["No\u00e9", -52, 2, false, false, null, false, false], ["Eve", -102, 3, true, true, null, false, false], ["Liam", -198, 4, false, false, null, false, false], ["Grace", -280, 5, false, false, null, false, false], ["\u0639\u0644\u064a", -382, 6, false, false, null, false, false]]',3,0,1800000116.0,1800000147.0,'2027-01-15',0,1,0,'tarot',6,'{"Grace": {"defended": 1, "deals": 1}, "Liam": {"called": 1, "called_won": 1, "deals": 2, "defended": 1}, "Zo\u00e9": {"taken garde": 1, "made garde": 1, "taken": 2, "made": 2, "deals": 2, "taken prise": 1, "made prise": 1}, "\u0639\u0644\u064a": {"defended": 2, "deals": 2}, "No\u00e9": {"defended": 1, "deals": 1}, "Eve": {"defended": 1, "deals": 1}}',0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('4MfNyktsns69KvPwAS','club00000000000000','aQT14h7U8IqX7AqD2p','yams','en','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','[["Grace", 200, 1, false, false, null, false, false], ["Liam", 99, 2, false, false, null, false, false]]',0,0,1800000216.0,1800000216.0,'2021-05-04',0,1,0,'yams',1,'{}',1,0,'Rain','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,NULL,NULL);
INSERT INTO "results" VALUES('MJQ8ntZcPKbbKegrSO','club00000000000000','pC7QlP16zflbgFDFUj','skyjo','en','{"limit": 1}','[["Grace", 1, 1, false, false, null, false, false], ["Liam", 2, 2, false, false, null, false, false]]',1,0,1794816289.0,1794816292.0,'2026-11-16',0,1,0,'skyjo',1,'{"Grace": {"rounds": 1, "points": 1, "finished": 1, "doubled": 0}, "Liam": {"rounds": 1, "points": 2}}',0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('Gke5tJ2diLWjC6wVPn','club00000000000000','Gke5tJ2diLWjC6wVPn','yams','en','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','[["Liam", 210, 1, false, false, null, false, false], ["Grace", 180, 2, false, false, null, false, false]]',0,0,1800000326.0,1800000326.0,'2019-03-02',0,1,0,'yams',3,'{}',1,0,NULL,NULL,'j456is6QXsDSGszDj7','74ab93af9bf785e6f3b71ed1',NULL);
CREATE TABLE seasons (
	group_id VARCHAR NOT NULL,
	first_day DATE NOT NULL,
	name VARCHAR,
	CONSTRAINT pk_seasons PRIMARY KEY (group_id, first_day),
	CONSTRAINT fk_seasons_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "seasons" VALUES('club00000000000000','2020-01-01','Winter');
CREATE TABLE transfers (
	token VARCHAR NOT NULL,
	salt VARCHAR NOT NULL,
	device VARCHAR NOT NULL,
	PRIMARY KEY (token)
);
INSERT INTO "transfers" VALUES('c07ac5fcc4a6026d38d258941000bc49c2373925efcb780f63827f7d8973de46','J7CVqfsAV2otNDTCCs','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e');
CREATE INDEX ix_groups_played_at ON groups (played_at);
CREATE INDEX ix_groups_creator ON groups (creator);
CREATE INDEX ix_recoveries_group_id ON recoveries (group_id);
CREATE INDEX ix_games_pen_link ON games (pen_link);
CREATE INDEX ix_games_group_id ON games (group_id);
CREATE INDEX ix_games_creator ON games (creator);
CREATE INDEX ix_games_created_at ON games (created_at);
CREATE INDEX ix_games_pen ON games (pen);
CREATE INDEX ix_results_group_id ON results (group_id);
CREATE INDEX ix_results_lineage ON results (lineage);
CREATE INDEX ix_results_history ON results (group_id, counted, day, finished_at, serial, id);
CREATE INDEX ix_results_game ON results (group_id, game_key, counted, day, finished_at, serial, id);
CREATE INDEX ix_forwards_group_id ON forwards (group_id);
CREATE INDEX ix_transfers_device ON transfers (device);
CREATE INDEX ix_results_author ON results (author);
CREATE INDEX ix_results_import_id ON results (import_id);
CREATE INDEX ix_game_visits_target_id ON game_visits (target_id);
CREATE INDEX ix_group_visits_target_id ON group_visits (target_id);
CREATE INDEX ix_imports_shown ON imports (shown);
CREATE INDEX ix_imports_group_id ON imports (group_id);
CREATE INDEX ix_expired_links_group_id ON expired_links (group_id);
CREATE INDEX ix_games_next_id ON games (next_id);
CREATE INDEX ix_games_original_id ON games (original_id);
CREATE INDEX ix_games_leads_to ON games (leads_to);
COMMIT;
