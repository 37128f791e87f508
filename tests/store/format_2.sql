BEGIN TRANSACTION;
CREATE TABLE admissions (
	proof VARCHAR NOT NULL,
	PRIMARY KEY (proof)
);
INSERT INTO "admissions" VALUES('transfer0000000000');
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
INSERT INTO "expired_links" VALUES('expired00000000000','club00000000000000','VJBUnBy7QPFhjsInQO');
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
INSERT INTO "game_visits" VALUES('3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','teams0000000000000',1800000334.0,0);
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
INSERT INTO "games" VALUES('dice00000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Liam"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,30,27,1,'skyjo0000000000000','lfS3eWsheOXMSTzBeN','result000000000000',1800000001.0,1800000086.0,NULL,NULL,'','[]',0,0,27,'CgO57laFfHoQ3ovnIi',1800000083.0,1,NULL,NULL,1800000083.0,'house0000000000000','next',NULL,NULL,NULL,0,0,'{}','[]',26,0);
INSERT INTO "games" VALUES('skyjo0000000000000','group0000000000000','skyjo','{"limit": 50}','["grace", "Lee", "Zoe"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,8,6,1,'tarot0000000000000','ELudHDIIpCxBaCmdck','useCM23siqS9Ub3PNj',1800000089.0,1800000112.0,NULL,NULL,'','[]',0,0,6,'CgO57laFfHoQ3ovnIi',1800000114.0,1,NULL,NULL,1800000114.0,'house0000000000000','next',NULL,NULL,NULL,0,0,'{}','[]',6,0);
INSERT INTO "games" VALUES('tarot0000000000000','group0000000000000','tarot','{"deals": 0, "misere": true}','["Grace", "Liam", "Zo\u00e9", "\u0639\u0644\u064a", "No\u00e9", "Eve"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,8,7,1,'house0000000000000','cXvinURkhOLf1I4QDm','bgw8VxAKliK7Sen9CU',1800000116.0,1800000147.0,NULL,NULL,'','[]',0,0,7,'CgO57laFfHoQ3ovnIi',1800000144.0,1,NULL,NULL,1800000144.0,'house0000000000000','next',NULL,NULL,NULL,0,0,'{}','[]',6,0);
INSERT INTO "games" VALUES('house0000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Zo\u00e9"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4','8e195d0a7c539b6503f8392877d25bac7bcfb6fc1203108ba511f412e0643163',12,10,0,NULL,'T44QrQzcqGBVJlVcvv','TpqxQVip6PqM0LeLPy',1800000150.0,1800000189.0,NULL,10,'qCNvSmlpAWSGxEKNME','["3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e"]',1,0,11,'CgO57laFfHoQ3ovnIi',1800000177.0,0,NULL,NULL,1800000177.0,'copy00000000000000','offer',NULL,NULL,NULL,0,0,'{}','[]',7,0);
INSERT INTO "games" VALUES('copy00000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Zo\u00e9"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,10,10,0,NULL,'T44QrQzcqGBVJlVcvv','OJfQR8LHYROimXLsD4',1800000194.0,1800000194.0,NULL,NULL,'','[]',0,0,10,'CgO57laFfHoQ3ovnIi',1800000177.0,0,'house0000000000000',10,1800000177.0,NULL,NULL,NULL,NULL,NULL,0,0,'{}','[]',10,0);
INSERT INTO "games" VALUES('teams0000000000000','club00000000000000','points','{"preset": "custom", "title": "Cards", "lowest_wins": false, "turns": false, "target": 0, "rounds": 0, "tie_plays_on": false, "exact": false, "fall_back": 0, "misses": 0, "round_sum": 0, "bonus": 0, "least_score": -999999, "most_score": 999999, "teams": 0}','[["Grace", "Zo\u00e9"], ["Liam", "No\u00e9"]]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,4,3,0,NULL,'uonXNhE5b2oMVla1Rd','nHsR57REu5iSSxKLQe',1800000221.0,1800000234.0,'Europe/Paris',NULL,'','[]',0,0,3,'cVnoeBCRSyW1fCGbzV',1800000231.0,0,NULL,NULL,1800000231.0,NULL,NULL,NULL,NULL,NULL,0,1,'{"1": "aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e"}','[]',3,0);
INSERT INTO "games" VALUES('rolled000000000000','club00000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Ann", "Bob"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,7,5,0,NULL,'UMqLzCJ2KgqAR2fs6j','v0IoUpZBG7WA0PqB6k',1800000239.0,1800000260.0,'Europe/Paris',NULL,'','[]',0,0,6,'rFrSymeixOYPclDwhj',1800000257.0,0,NULL,NULL,1800000257.0,NULL,NULL,NULL,NULL,NULL,0,1,'{"0": "aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e"}','[{"number": 7, "device": "a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4", "name": "Zo\u00e9", "until": 1800000456.0, "refused": false}]',5,1);
INSERT INTO "games" VALUES('drawn0000000000000','club00000000000000','skyjo','{"limit": 100}','["Ed", "Cy", "Di"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','',NULL,0,0,0,NULL,'WUrEMETP2sPTFuGFcL','EPbm5tWU5udXXZm6Qu',1800000279.0,1800000279.0,'Europe/Paris',NULL,'','[]',0,0,0,'VDzyLIZZkQELBlgayx',1800000279.0,0,NULL,NULL,NULL,NULL,NULL,'2oLR6OMvxGX1cLC68c',1,NULL,0,0,'{}','[]',0,0);
CREATE TABLE group_visits (
	device VARCHAR NOT NULL,
	target_id VARCHAR NOT NULL,
	seen_at DOUBLE NOT NULL,
	forgotten BOOLEAN NOT NULL,
	CONSTRAINT pk_group_visits PRIMARY KEY (device, target_id),
	CONSTRAINT fk_group_visits_target_id FOREIGN KEY(target_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "group_visits" VALUES('3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','club00000000000000',1800000333.0,0);
CREATE TABLE groups (
	id VARCHAR NOT NULL,
	name VARCHAR,
	creator VARCHAR NOT NULL,
	aliases JSON NOT NULL,
	played_at DOUBLE NOT NULL, zone VARCHAR, revision INTEGER DEFAULT '0' NOT NULL, rewritten_in INTEGER DEFAULT '0' NOT NULL, transfer_offered BOOLEAN DEFAULT 0 NOT NULL, kept BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT pk_groups PRIMARY KEY (id)
);
INSERT INTO "groups" VALUES('group0000000000000','Les Zèbres','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','{"lee": "liam"}',1800000194.0,NULL,12,12,0,0);
INSERT INTO "groups" VALUES('club00000000000000','Tuesdays','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','{}',1800000329.0,'Europe/Paris',4,4,0,1);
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
INSERT INTO "imports" VALUES('BgGPgNKjjWfCNpnjz7','club00000000000000','games.csv',1,1,1800000320.0,1800000328.0,NULL);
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
INSERT INTO "log_lines" VALUES('dice00000000000000',1,'6d1831f7fc9cf165','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 3, "first": false}}',1800000005.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',2,'5547fca1929d6bef','write','{"slot": "1.0.ones", "entry": {"seat": 1, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000009.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',3,'d3fd9f39c5f78488','write','{"slot": "0.0.twos", "entry": {"seat": 0, "column": 0, "box": "twos", "choice": 3, "first": false}}',1800000012.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',4,'db2780baaf3d4d4a','write','{"slot": "1.0.twos", "entry": {"seat": 1, "column": 0, "box": "twos", "choice": 2, "first": false}}',1800000015.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',5,'8d0e9c24820465d1','write','{"slot": "0.0.threes", "entry": {"seat": 0, "column": 0, "box": "threes", "choice": 3, "first": false}}',1800000018.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',6,'5e49f29462a25159','write','{"slot": "1.0.threes", "entry": {"seat": 1, "column": 0, "box": "threes", "choice": 4, "first": false}}',1800000021.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',7,'6239dd164220fd59','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "choice": 3, "first": false}}',1800000024.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',8,'3d83add383758abb','write','{"slot": "1.0.fours", "entry": {"seat": 1, "column": 0, "box": "fours", "choice": 4, "first": false}}',1800000027.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',9,'049b4f05c6cf3da5','write','{"slot": "0.0.fives", "entry": {"seat": 0, "column": 0, "box": "fives", "choice": 3, "first": false}}',1800000030.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',10,'be9f04f76098717f','write','{"slot": "1.0.fives", "entry": {"seat": 1, "column": 0, "box": "fives", "choice": 2, "first": false}}',1800000033.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',11,'eaeb5f65a90b355d','write','{"slot": "0.0.sixes", "entry": {"seat": 0, "column": 0, "box": "sixes", "choice": 3, "first": false}}',1800000036.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',12,'197a69adf47d54db','write','{"slot": "1.0.sixes", "entry": {"seat": 1, "column": 0, "box": "sixes", "choice": 3, "first": false}}',1800000039.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',13,'0801e0a7ce2ed20e','write','{"slot": "0.0.three_kind", "entry": {"seat": 0, "column": 0, "box": "three_kind", "choice": 5, "first": false}}',1800000042.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',14,'23d8120558e904e8','write','{"slot": "1.0.three_kind", "entry": {"seat": 1, "column": 0, "box": "three_kind", "choice": 6, "first": false}}',1800000045.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',15,'3eb0f3927281dae6','write','{"slot": "0.0.four_kind", "entry": {"seat": 0, "column": 0, "box": "four_kind", "choice": 3, "first": false}}',1800000048.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',16,'12410ed8e1ef723c','write','{"slot": "1.0.four_kind", "entry": {"seat": 1, "column": 0, "box": "four_kind", "choice": 5, "first": false}}',1800000051.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',17,'cbf3119f33ea2f2d','write','{"slot": "0.0.full_house", "entry": {"seat": 0, "column": 0, "box": "full_house", "choice": 1, "first": false}}',1800000054.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',18,'c359d6d7249e2701','write','{"slot": "1.0.full_house", "entry": {"seat": 1, "column": 0, "box": "full_house", "choice": 1, "first": false}}',1800000057.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',19,'c035cc27db3c6466','write','{"slot": "0.0.small_straight", "entry": {"seat": 0, "column": 0, "box": "small_straight", "choice": 1, "first": false}}',1800000060.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',20,'5d5bbb5ff4e724fc','write','{"slot": "1.0.small_straight", "entry": {"seat": 1, "column": 0, "box": "small_straight", "choice": 1, "first": false}}',1800000063.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',21,'05a0bd5dd5856367','write','{"slot": "0.0.large_straight", "entry": {"seat": 0, "column": 0, "box": "large_straight", "choice": 0, "first": false}}',1800000066.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',22,'75e65b8bb73d5f8e','write','{"slot": "1.0.large_straight", "entry": {"seat": 1, "column": 0, "box": "large_straight", "choice": 1, "first": false}}',1800000069.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',23,'58b0ff04df9ab36c','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "choice": 1, "first": false}}',1800000072.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',24,'1117dba0208d8ad7','write','{"slot": "1.0.five_kind", "entry": {"seat": 1, "column": 0, "box": "five_kind", "choice": 0, "first": false}}',1800000075.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',25,'5c56267340583128','write','{"slot": "0.0.chance", "entry": {"seat": 0, "column": 0, "box": "chance", "choice": 20, "first": false}}',1800000078.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',26,'6405dc63744971dc','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "choice": 23, "first": false}}',1800000081.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',27,'e5dfdc8f3782d56a','replace','{"slot": "1.0.ones", "entry": {"seat": 1, "column": 0, "box": "ones", "choice": 3, "first": false}}',1800000086.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',1,'cfbb09da2e3074a3','write','{"slot": "0", "entry": {"sums": [10, 24, 10], "finisher": 0}}',1800000094.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',2,'3009c8eaca945eb7','write','{"slot": "1", "entry": {"sums": [1, 1, 1], "finisher": 0}}',1800000099.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',3,'31603a54eca140d9','erase','{"slot": "1"}',1800000103.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',4,'1b93d4735a143a02','join','{"name": "\u0639\u0644\u064a", "start": 15}',1800000106.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',5,'b7605591ec0e0492','rename','{"seat": 2, "name": "Zo\u00e9", "was": "Zoe"}',1800000109.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',6,'bccf74effd329821','write','{"slot": "5", "entry": {"sums": [-2, 30, 8, 9], "finisher": 0}}',1800000112.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',1,'0659d85be64d12f3','rules','{"preset": "american", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": true, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 60, "bonus": 35, "bonus_at": 63, "extra_five": 100, "joker": "forced", "first_roll": 5, "columns": [["free", 1], ["first", 2]]}',1800000155.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',2,'f09ccbc9d76bb61d','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "dice": "44444", "first": true}}',1800000159.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',3,'8e1f43692f801804','write','{"slot": "1.1.full_house", "entry": {"seat": 1, "column": 1, "box": "full_house", "choice": 1, "first": false}}',1800000164.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',4,'f51809eeff4cc636','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "dice": "44444", "first": false}}',1800000168.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',5,'6c1097ce7cedfd52','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "points": 17, "first": false}}',1800000172.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',6,'756b098bddf23157','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000176.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',7,'d395b8236e6bee40','undo','{}',1800000180.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',8,'74619793af279274','leave','{"seat": 1}',1800000183.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',9,'ada58c463a0eee0a','return','{"seat": 1}',1800000186.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',10,'4e4c69b1b566dab5','order','{"seats": [1, 0]}',1800000189.0);
INSERT INTO "log_lines" VALUES('teams0000000000000',1,'cdfe1744b836562a','part','{"seat": 1, "typed": "12+7-3", "by": 1}',1800000225.0);
INSERT INTO "log_lines" VALUES('teams0000000000000',2,'10755fbc58c45f20','write','{"slot": "1", "entry": {"typed": ["5", "12+7-3"], "scores": [5, 16]}, "in_parts": true}',1800000229.0);
INSERT INTO "log_lines" VALUES('teams0000000000000',3,'98d28ee59a568bdd','part','{"seat": 1, "typed": "4", "by": 1}',1800000234.0);
INSERT INTO "log_lines" VALUES('house0000000000000',1,'0659d85be64d12f3','rules','{"preset": "american", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": true, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 60, "bonus": 35, "bonus_at": 63, "extra_five": 100, "joker": "forced", "first_roll": 5, "columns": [["free", 1], ["first", 2]]}',1800000155.0);
INSERT INTO "log_lines" VALUES('house0000000000000',2,'f09ccbc9d76bb61d','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "dice": "44444", "first": true}}',1800000159.0);
INSERT INTO "log_lines" VALUES('house0000000000000',3,'8e1f43692f801804','write','{"slot": "1.1.full_house", "entry": {"seat": 1, "column": 1, "box": "full_house", "choice": 1, "first": false}}',1800000164.0);
INSERT INTO "log_lines" VALUES('house0000000000000',4,'f51809eeff4cc636','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "dice": "44444", "first": false}}',1800000168.0);
INSERT INTO "log_lines" VALUES('house0000000000000',5,'6c1097ce7cedfd52','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "points": 17, "first": false}}',1800000172.0);
INSERT INTO "log_lines" VALUES('house0000000000000',6,'756b098bddf23157','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000176.0);
INSERT INTO "log_lines" VALUES('house0000000000000',7,'d395b8236e6bee40','undo','{}',1800000180.0);
INSERT INTO "log_lines" VALUES('house0000000000000',8,'74619793af279274','leave','{"seat": 1}',1800000183.0);
INSERT INTO "log_lines" VALUES('house0000000000000',9,'ada58c463a0eee0a','return','{"seat": 1}',1800000186.0);
INSERT INTO "log_lines" VALUES('house0000000000000',10,'4e4c69b1b566dab5','order','{"seats": [1, 0]}',1800000189.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',1,'ae2c06e066b748a8','coach','{"coach": true}',1800000242.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',2,'52883c7862ce7488','roll','{"seat": 0, "turn": 1, "keep": "", "held": [], "dice": "55521", "by": 0}',1800000247.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',3,'907e8dac35080954','roll','{"seat": 0, "turn": 1, "keep": "555", "held": [0, 1, 2], "dice": "55553", "by": 0}',1800000251.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',4,'ffd6335f75f18b68','write','{"slot": "0.0.fives", "entry": {"seat": 0, "column": 0, "box": "fives", "dice": "55553", "first": false, "turn": 1, "rolls": 2}, "by": 0}',1800000255.0);
INSERT INTO "log_lines" VALUES('rolled000000000000',5,'ea600aeb24107efc','roll','{"seat": 1, "turn": 4, "keep": "", "held": [], "dice": "23456"}',1800000260.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',1,'4b2df7d3f54057a8','write','{"slot": "0", "entry": {"dealer": 0, "contract": "garde", "seats": [1, 2, 3, 4, 5], "out": [0], "taker": 2, "partner": 1, "oudlers": 2, "points": 41.5, "petit": "attack", "poignees": ["simple"], "chelem": null, "miseres": [4]}}',1800000121.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',2,'7372aff7cb4fff24','write','{"slot": "1", "entry": {"dealer": 1, "contract": "pass", "seats": [0, 1, 2, 3, 4, 5], "out": [], "taker": 0, "partner": null, "oudlers": 0, "points": 0, "petit": null, "poignees": [], "chelem": null, "miseres": []}}',1800000126.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',3,'87a96913d1b91984','leave','{"seat": 5}',1800000130.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',4,'52a033127133d325','end','{}',1800000133.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',5,'76a19cfef24e1259','reopen','{"overtime": false}',1800000137.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',6,'05aa6a71740d7d34','write','{"slot": "5", "entry": {"dealer": 2, "contract": "prise", "seats": [0, 1, 2, 3], "out": [4], "taker": 2, "partner": null, "oudlers": 3, "points": 91.0, "petit": null, "poignees": [], "chelem": "unannounced_made", "miseres": []}}',1800000142.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',7,'6355975bf206bc06','end','{}',1800000147.0);
CREATE TABLE "recoveries" (
	token VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	device VARCHAR NOT NULL,
	salt VARCHAR NOT NULL,
	CONSTRAINT pk_recoveries PRIMARY KEY (token),
	CONSTRAINT fk_recoveries_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "recoveries" VALUES('5bffa537bac89c248a4ade7f6a9ec2712ae997b8bcd61bb94792293a71b8c77e','group0000000000000','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','Kitbs7ImR7wsfdqak8');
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
INSERT INTO "results" VALUES('result000000000000','group0000000000000','lfS3eWsheOXMSTzBeN','yams','en','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','[["Liam", 254, 1, false, false, null, false, false], ["Grace", 250, 2, false, false, null, false, false]]',26,0,1800000001.0,1800000081.0,'2027-01-15',0,1,0,'yams',1,'{"Grace": {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18, "three_kind": 15, "four_kind": 12, "full_house": 25, "small_straight": 30, "large_straight": 0, "five_kind": 50, "chance": 20, "columns": 1, "bonuses": 1, "yachts": 1}, "Liam": {"ones": 3, "twos": 4, "threes": 12, "fours": 16, "fives": 10, "sixes": 18, "three_kind": 18, "four_kind": 20, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 0, "chance": 23, "columns": 1, "bonuses": 1, "yachts": 0}}',0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('useCM23siqS9Ub3PNj','group0000000000000','ELudHDIIpCxBaCmdck','skyjo','en','{"limit": 50}','[["grace", 18, 1, false, false, null, false, false], ["Zo\u00e9", 18, 1, false, false, null, false, false], ["\u0639\u0644\u064a", 24, 3, false, false, null, false, false], ["Lee", 54, 4, false, false, null, false, false]]',2,0,1800000089.0,1800000112.0,'2027-01-15',0,1,0,'skyjo',4,'{"grace": {"rounds": 2, "points": 18, "finished": 2, "doubled": 1}, "Lee": {"rounds": 2, "points": 54}, "Zo\u00e9": {"rounds": 2, "points": 18}, "\u0639\u0644\u064a": {"rounds": 1, "points": 9}}',0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('bgw8VxAKliK7Sen9CU','group0000000000000','cXvinURkhOLf1I4QDm','tarot','en','{"deals": 0, "misere": true}','[["Zo\u00e9", 1014, 1, false, false, null, false, false], ["No\u00e9", -52, 2, false, false, null, false, false], ["Eve", -102, 3, true, true, null, false, false], ["Liam", -198, 4, false, false, null, false, false], ["Grace", -280, 5, false, false, null, false, false], ["\u0639\u0644\u064a", -382, 6, false, false, null, false, false]]',3,0,1800000116.0,1800000147.0,'2027-01-15',0,1,0,'tarot',6,'{"Grace": {"defended": 1, "deals": 1}, "Liam": {"called": 1, "called_won": 1, "deals": 2, "defended": 1}, "Zo\u00e9": {"taken garde": 1, "made garde": 1, "taken": 2, "made": 2, "deals": 2, "taken prise": 1, "made prise": 1}, "\u0639\u0644\u064a": {"defended": 2, "deals": 2}, "No\u00e9": {"defended": 1, "deals": 1}, "Eve": {"defended": 1, "deals": 1}}',0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('IZWqCgmrzYyLN2Gchq','club00000000000000','8zMIH8yS2mKQ1Rr3iF','yams','en','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','[["Grace", 200, 1, false, false, null, false, false], ["Liam", 99, 2, false, false, null, false, false]]',0,0,1800000216.0,1800000216.0,'2021-05-04',0,1,0,'yams',1,'{}',1,0,'Rain','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,NULL,NULL);
INSERT INTO "results" VALUES('aEcmXCcC5vKn42nDFN','club00000000000000','VJBUnBy7QPFhjsInQO','skyjo','en','{"limit": 1}','[["Grace", 1, 1, false, false, null, false, false], ["Liam", 2, 2, false, false, null, false, false]]',1,0,1794816289.0,1794816292.0,'2026-11-16',0,1,0,'skyjo',1,'{"Grace": {"rounds": 1, "points": 1, "finished": 1, "doubled": 0}, "Liam": {"rounds": 1, "points": 2}}',0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('Rs1VG6ZHEq4xUUnIEV','club00000000000000','Rs1VG6ZHEq4xUUnIEV','yams','en','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','[["Liam", 210, 1, false, false, null, false, false], ["Grace", 180, 2, false, false, null, false, false]]',0,0,1800000325.0,1800000325.0,'2019-03-02',0,1,0,'yams',3,'{}',1,0,NULL,NULL,'BgGPgNKjjWfCNpnjz7','74ab93af9bf785e6f3b71ed1',NULL);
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
INSERT INTO "transfers" VALUES('c07ac5fcc4a6026d38d258941000bc49c2373925efcb780f63827f7d8973de46','RJNaeUjaQr2fD4uf5p','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e');
CREATE INDEX ix_groups_creator ON groups (creator);
CREATE INDEX ix_groups_played_at ON groups (played_at);
CREATE INDEX ix_recoveries_group_id ON recoveries (group_id);
CREATE INDEX ix_games_created_at ON games (created_at);
CREATE INDEX ix_games_pen_link ON games (pen_link);
CREATE INDEX ix_games_pen ON games (pen);
CREATE INDEX ix_games_creator ON games (creator);
CREATE INDEX ix_games_group_id ON games (group_id);
CREATE INDEX ix_results_lineage ON results (lineage);
CREATE INDEX ix_results_group_id ON results (group_id);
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
