BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE games (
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
	copy_id VARCHAR,
	copied_at_length INTEGER,
	lineage VARCHAR NOT NULL,
	result_id VARCHAR,
	created_at DOUBLE NOT NULL,
	played_at DOUBLE NOT NULL,
	CONSTRAINT pk_games PRIMARY KEY (id),
	CONSTRAINT fk_games_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('dice00000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Liam"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,28,27,1,'skyjo0000000000000',NULL,NULL,'8sveJcWIDbzl7x1uth','result000000000000',1800000001.0,1800000058.0);
INSERT INTO "games" VALUES('skyjo0000000000000','group0000000000000','skyjo','{"limit": 50}','["grace", "Lee", "Zoe"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,7,6,1,'tarot0000000000000',NULL,NULL,'XPEnFgRLeyJU59obL5','ayTZWbgmOSjF1P2iEv',1800000060.0,1800000078.0);
INSERT INTO "games" VALUES('tarot0000000000000','group0000000000000','tarot','{"deals": 0, "misere": true}','["Grace", "Liam", "Zo\u00e9", "\u0639\u0644\u064a", "No\u00e9", "Eve"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e',NULL,8,7,1,'house0000000000000',NULL,NULL,'31ivhamkDHQRcETF6N','hot263HuYhwkXup9hV',1800000080.0,1800000101.0);
INSERT INTO "games" VALUES('house0000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Zo\u00e9"]',0,'en','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','a04045980150c14ca86decd5f0759f28d71ed4b5b338033bc2fb2237463a42e4','8e195d0a7c539b6503f8392877d25bac7bcfb6fc1203108ba511f412e0643163',12,10,0,NULL,'copy00000000000000',10,'yIJWD986wnASUeOdTn','3pW42cl2Muj4GQVQxS',1800000103.0,1800000133.0);
INSERT INTO "games" VALUES('copy00000000000000','group0000000000000','yams','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','["Grace", "Zo\u00e9"]',0,'en','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e','aa6ea54b6c1590fce70cfaeedfcdacfca33ffc84639b5131cb4672436898a85e',NULL,10,10,0,NULL,NULL,NULL,'yIJWD986wnASUeOdTn','ZLbPpAvXYMJeClG4RT',1800000137.0,1800000137.0);
CREATE TABLE groups (
	id VARCHAR NOT NULL,
	name VARCHAR,
	creator VARCHAR NOT NULL,
	aliases JSON NOT NULL,
	played_at DOUBLE NOT NULL,
	CONSTRAINT pk_groups PRIMARY KEY (id)
);
INSERT INTO "groups" VALUES('group0000000000000','Les Zèbres','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e','{"lee": "liam"}',1800000000.0);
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
INSERT INTO "log_lines" VALUES('skyjo0000000000000',1,'4450d1a0349f2cfd','write','{"slot": "0", "entry": {"sums": [10, 24, 10], "finisher": 0}}',1800000063.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',2,'79e4260aec9cbb06','write','{"slot": "1", "entry": {"sums": [1, 1, 1], "finisher": 0}}',1800000066.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',3,'e3e841e17a620c4f','erase','{"slot": "1"}',1800000069.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',4,'cbed65c04101a067','join','{"name": "\u0639\u0644\u064a", "start": 15}',1800000072.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',5,'652eb9f4a10e2c41','rename','{"seat": 2, "name": "Zo\u00e9", "was": "Zoe"}',1800000075.0);
INSERT INTO "log_lines" VALUES('skyjo0000000000000',6,'e6ea3a2c58bc312d','write','{"slot": "5", "entry": {"sums": [-2, 30, 8, 9], "finisher": 0}}',1800000078.0);
INSERT INTO "log_lines" VALUES('house0000000000000',1,'48cbe3f604cccb04','rules','{"preset": "american", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": true, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 60, "bonus": 35, "bonus_at": 63, "extra_five": 100, "joker": "forced", "first_roll": 5, "columns": [["free", 1], ["first", 2]]}',1800000106.0);
INSERT INTO "log_lines" VALUES('house0000000000000',2,'8245d8721da28d7e','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "dice": "44444", "first": true}}',1800000109.0);
INSERT INTO "log_lines" VALUES('house0000000000000',3,'17c82ac863e957f0','write','{"slot": "1.1.full_house", "entry": {"seat": 1, "column": 1, "box": "full_house", "choice": 1, "first": false}}',1800000112.0);
INSERT INTO "log_lines" VALUES('house0000000000000',4,'448286f2e3167a5b','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "dice": "44444", "first": false}}',1800000115.0);
INSERT INTO "log_lines" VALUES('house0000000000000',5,'7bd1bc23558e53f3','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "points": 17, "first": false}}',1800000118.0);
INSERT INTO "log_lines" VALUES('house0000000000000',6,'7884377eb711a648','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000121.0);
INSERT INTO "log_lines" VALUES('house0000000000000',7,'714ee792e110225b','undo','{}',1800000124.0);
INSERT INTO "log_lines" VALUES('house0000000000000',8,'993fff06128c0a43','leave','{"seat": 1}',1800000127.0);
INSERT INTO "log_lines" VALUES('house0000000000000',9,'344cf456185e5db5','return','{"seat": 1}',1800000130.0);
INSERT INTO "log_lines" VALUES('house0000000000000',10,'f3512d3a70cefca7','order','{"seats": [1, 0]}',1800000133.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',1,'48cbe3f604cccb04','rules','{"preset": "american", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": true, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 60, "bonus": 35, "bonus_at": 63, "extra_five": 100, "joker": "forced", "first_roll": 5, "columns": [["free", 1], ["first", 2]]}',1800000106.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',2,'8245d8721da28d7e','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "dice": "44444", "first": true}}',1800000109.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',3,'17c82ac863e957f0','write','{"slot": "1.1.full_house", "entry": {"seat": 1, "column": 1, "box": "full_house", "choice": 1, "first": false}}',1800000112.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',4,'448286f2e3167a5b','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "dice": "44444", "first": false}}',1800000115.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',5,'7bd1bc23558e53f3','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "points": 17, "first": false}}',1800000118.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',6,'7884377eb711a648','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000121.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',7,'714ee792e110225b','undo','{}',1800000124.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',8,'993fff06128c0a43','leave','{"seat": 1}',1800000127.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',9,'344cf456185e5db5','return','{"seat": 1}',1800000130.0);
INSERT INTO "log_lines" VALUES('copy00000000000000',10,'f3512d3a70cefca7','order','{"seats": [1, 0]}',1800000133.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',1,'0a18061f1413a81d','write','{"slot": "0", "entry": {"dealer": 0, "contract": "garde", "seats": [1, 2, 3, 4, 5], "out": [0], "taker": 2, "partner": 1, "oudlers": 2, "points": 41.5, "petit": "attack", "poignees": ["simple"], "chelem": null, "miseres": [4]}}',1800000083.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',2,'eb9a10d25a242a48','write','{"slot": "1", "entry": {"dealer": 1, "contract": "pass", "seats": [0, 1, 2, 3, 4, 5], "out": [], "taker": 0, "partner": null, "oudlers": 0, "points": 0, "petit": null, "poignees": [], "chelem": null, "miseres": []}}',1800000086.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',3,'438b77faa9cb8bcd','leave','{"seat": 5}',1800000089.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',4,'7876bf7da036f251','end','{}',1800000092.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',5,'6bc7a726b2faafe6','reopen','{"overtime": false}',1800000095.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',6,'4d6a10d0a614ccd5','write','{"slot": "5", "entry": {"dealer": 2, "contract": "prise", "seats": [0, 1, 2, 3], "out": [4], "taker": 2, "partner": null, "oudlers": 3, "points": 91.0, "petit": null, "poignees": [], "chelem": "unannounced_made", "miseres": []}}',1800000098.0);
INSERT INTO "log_lines" VALUES('tarot0000000000000',7,'68f51808b37ef60a','end','{}',1800000101.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',1,'b395e2c323525203','write','{"slot": "0.0.ones", "entry": {"seat": 0, "column": 0, "box": "ones", "choice": 3, "first": false}}',1800000005.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',2,'58eeeb043e8dd030','write','{"slot": "1.0.ones", "entry": {"seat": 1, "column": 0, "box": "ones", "choice": 2, "first": false}}',1800000007.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',3,'a5f4fdb651a7271e','write','{"slot": "0.0.twos", "entry": {"seat": 0, "column": 0, "box": "twos", "choice": 3, "first": false}}',1800000009.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',4,'18e4e741fa06d840','write','{"slot": "1.0.twos", "entry": {"seat": 1, "column": 0, "box": "twos", "choice": 2, "first": false}}',1800000011.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',5,'6c2157a55a3718fb','write','{"slot": "0.0.threes", "entry": {"seat": 0, "column": 0, "box": "threes", "choice": 3, "first": false}}',1800000013.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',6,'099aac10d21c9f1c','write','{"slot": "1.0.threes", "entry": {"seat": 1, "column": 0, "box": "threes", "choice": 4, "first": false}}',1800000015.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',7,'08419a5f85373d76','write','{"slot": "0.0.fours", "entry": {"seat": 0, "column": 0, "box": "fours", "choice": 3, "first": false}}',1800000017.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',8,'1a909e3adf82f75c','write','{"slot": "1.0.fours", "entry": {"seat": 1, "column": 0, "box": "fours", "choice": 4, "first": false}}',1800000019.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',9,'c9365ba91d2d7316','write','{"slot": "0.0.fives", "entry": {"seat": 0, "column": 0, "box": "fives", "choice": 3, "first": false}}',1800000021.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',10,'ef11ed303d558602','write','{"slot": "1.0.fives", "entry": {"seat": 1, "column": 0, "box": "fives", "choice": 2, "first": false}}',1800000023.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',11,'b8ca8da283bc8b24','write','{"slot": "0.0.sixes", "entry": {"seat": 0, "column": 0, "box": "sixes", "choice": 3, "first": false}}',1800000025.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',12,'1ee4a9d3f2814ccb','write','{"slot": "1.0.sixes", "entry": {"seat": 1, "column": 0, "box": "sixes", "choice": 3, "first": false}}',1800000027.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',13,'de404967ca4b789b','write','{"slot": "0.0.three_kind", "entry": {"seat": 0, "column": 0, "box": "three_kind", "choice": 5, "first": false}}',1800000029.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',14,'c00e0c16864f252f','write','{"slot": "1.0.three_kind", "entry": {"seat": 1, "column": 0, "box": "three_kind", "choice": 6, "first": false}}',1800000031.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',15,'8aa8b461f54131a4','write','{"slot": "0.0.four_kind", "entry": {"seat": 0, "column": 0, "box": "four_kind", "choice": 3, "first": false}}',1800000033.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',16,'2df1d7ef111ebd50','write','{"slot": "1.0.four_kind", "entry": {"seat": 1, "column": 0, "box": "four_kind", "choice": 5, "first": false}}',1800000035.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',17,'149ca92736eb5449','write','{"slot": "0.0.full_house", "entry": {"seat": 0, "column": 0, "box": "full_house", "choice": 1, "first": false}}',1800000037.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',18,'067dfc44f8298724','write','{"slot": "1.0.full_house", "entry": {"seat": 1, "column": 0, "box": "full_house", "choice": 1, "first": false}}',1800000039.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',19,'262aa32f34cec512','write','{"slot": "0.0.small_straight", "entry": {"seat": 0, "column": 0, "box": "small_straight", "choice": 1, "first": false}}',1800000041.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',20,'0cb89e3d0c41dfa3','write','{"slot": "1.0.small_straight", "entry": {"seat": 1, "column": 0, "box": "small_straight", "choice": 1, "first": false}}',1800000043.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',21,'023fe39dd1e8c230','write','{"slot": "0.0.large_straight", "entry": {"seat": 0, "column": 0, "box": "large_straight", "choice": 0, "first": false}}',1800000045.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',22,'65dfa8d740e7e9d4','write','{"slot": "1.0.large_straight", "entry": {"seat": 1, "column": 0, "box": "large_straight", "choice": 1, "first": false}}',1800000047.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',23,'2458ab38e172c3c7','write','{"slot": "0.0.five_kind", "entry": {"seat": 0, "column": 0, "box": "five_kind", "choice": 1, "first": false}}',1800000049.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',24,'7290724097c99c12','write','{"slot": "1.0.five_kind", "entry": {"seat": 1, "column": 0, "box": "five_kind", "choice": 0, "first": false}}',1800000051.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',25,'87e04a5d5dd1dd67','write','{"slot": "0.0.chance", "entry": {"seat": 0, "column": 0, "box": "chance", "choice": 20, "first": false}}',1800000053.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',26,'ac034aa36aa8a0a6','write','{"slot": "1.0.chance", "entry": {"seat": 1, "column": 0, "box": "chance", "choice": 23, "first": false}}',1800000055.0);
INSERT INTO "log_lines" VALUES('dice00000000000000',27,'b647f120c21581a2','replace','{"slot": "1.0.ones", "entry": {"seat": 1, "column": 0, "box": "ones", "choice": 3, "first": false}}',1800000058.0);
CREATE TABLE recoveries (
	token VARCHAR NOT NULL,
	group_id VARCHAR NOT NULL,
	device VARCHAR NOT NULL,
	CONSTRAINT pk_recoveries PRIMARY KEY (token),
	CONSTRAINT fk_recoveries_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "recoveries" VALUES('5bffa537bac89c248a4ade7f6a9ec2712ae997b8bcd61bb94792293a71b8c77e','group0000000000000','3471c31af4de66544f8e0afba07b96c5b9147257647859e4bef14719e736d61e');
CREATE TABLE results (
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
	CONSTRAINT pk_results PRIMARY KEY (id),
	CONSTRAINT fk_results_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('result000000000000','group0000000000000','8sveJcWIDbzl7x1uth','yams','en','{"preset": "french", "boxes": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_kind", "four_kind", "full_house", "small_straight", "large_straight", "five_kind", "chance"], "all_dice": false, "fixed_straights": false, "full_house": 25, "small_straight": 30, "large_straight": 40, "five_kind": 50, "bonus": 35, "bonus_at": 63, "extra_five": 0, "joker": "none", "first_roll": 0, "columns": [["free", 1]]}','[["Liam", 254, 1, false], ["Grace", 250, 2, false]]',26,0,1800000001.0,1800000055.0);
INSERT INTO "results" VALUES('ayTZWbgmOSjF1P2iEv','group0000000000000','XPEnFgRLeyJU59obL5','skyjo','en','{"limit": 50}','[["grace", 18, 1, false], ["Zo\u00e9", 18, 1, false], ["\u0639\u0644\u064a", 24, 3, false], ["Lee", 54, 4, false]]',2,0,1800000060.0,1800000078.0);
INSERT INTO "results" VALUES('hot263HuYhwkXup9hV','group0000000000000','31ivhamkDHQRcETF6N','tarot','en','{"deals": 0, "misere": true}','[["Zo\u00e9", 1014, 1, false], ["No\u00e9", -52, 2, false], ["Liam", -198, 3, false], ["Grace", -280, 4, false], ["\u0639\u0644\u064a", -382, 5, false], ["Eve", -102, 6, true]]',3,0,1800000080.0,1800000101.0);
CREATE INDEX ix_groups_played_at ON groups (played_at);
CREATE INDEX ix_groups_creator ON groups (creator);
CREATE INDEX ix_games_pen ON games (pen);
CREATE INDEX ix_games_creator ON games (creator);
CREATE INDEX ix_games_pen_link ON games (pen_link);
CREATE INDEX ix_games_created_at ON games (created_at);
CREATE INDEX ix_games_group_id ON games (group_id);
CREATE INDEX ix_results_group_id ON results (group_id);
CREATE INDEX ix_recoveries_group_id ON recoveries (group_id);
COMMIT;
