%%
s : %empty | 'a' s 'a' | 'b' s 'b' ;
