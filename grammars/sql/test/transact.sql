:setvar Db Depot
USE [$(Db)]
GO
CREATE TABLE [dbo].[Order Lines] (
  [Key] int IDENTITY(1, 1) NOT NULL,
  Total AS ([Key] * 2) PERSISTED,
  CONSTRAINT [PK] PRIMARY KEY CLUSTERED ([Key] ASC) WITH (PAD_INDEX = OFF) ON [PRIMARY],
) ON [PRIMARY]
CREATE NONCLUSTERED INDEX ByTotal ON [dbo].[Order Lines] (Total) INCLUDE ([Key])
GO 2
ALTER PROCEDURE dbo.Ship @id int = NULL, @note nvarchar(max) OUTPUT
/* Ships /* at once */; see below. */ WITH EXECUTE AS OWNER
AS
  SET NOCOUNT ON
  DECLARE @rows TABLE (id int)
  /* Comments /* nest */ here. */
  IF @id IS NULL RETURN
  ELSE BEGIN TRY
    UPDATE l SET @note = CASE WHEN Total > 1 THEN 'a' ELSE N'b' END FROM [Order Lines] l WITH (ROWLOCK)
  END TRY
  BEGIN CATCH
    THROW
  END CATCH
GO
CREATE OR ALTER FUNCTION dbo.Lines (@id int) RETURNS TABLE
AS RETURN (SELECT TOP (5) * FROM [Order Lines] OUTER APPLY dbo.Parts(@id) p)
GO
ALTER VIEW dbo.Big WITH SCHEMABINDING AS SELECT [Key] FROM dbo.[Order Lines]
GO
CREATE TRIGGER dbo.Audit ON [Order Lines] AFTER INSERT, UPDATE AS
  PRINT 'changed'
