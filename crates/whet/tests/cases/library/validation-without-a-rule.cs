using System.ComponentModel.DataAnnotations;

try { new Ruleless().IsValid(1); }
catch (NotImplementedException error) { Console.WriteLine(error.Message); }

class Ruleless : ValidationAttribute;
