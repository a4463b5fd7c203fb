# A comment
/*!40101 SET NAMES utf8 */;
CREATE TABLE `order items` (
  `id` int unsigned NOT NULL AUTO_INCREMENT COMMENT 'it\'s the key',
  PRIMARY KEY (`id`),
  KEY `by_id` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
DELIMITER $$
CREATE DEFINER=`root`@`localhost` PROCEDURE `fill`(IN n INT)
BEGIN
  DECLARE CONTINUE HANDLER FOR NOT FOUND SET n = 0;
  again: WHILE n > 0 DO SET n = IF(n > 9, 9, n - 1); END WHILE again;
END$$
DELIMITER ;
CREATE TRIGGER stamp BEFORE INSERT ON `order items` FOR EACH ROW SET NEW.id = 1;
